# The weather zones on land, later outlines over earlier ones. They follow the Köppen climates, but
# as unbroken belts that players can learn. A sea area has its zone in sea-areas.yaml.
- {is: north-monsoon, box: "-180.5,90 180.5,0"}
- {is: south-monsoon, box: "-180.5,0 180.5,-90"}
- {is: south-temperate, box: "-180.5,-26 180.5,-90"}
- {is: north-temperate, box: "-180.5,90 180.5,31"}
- {why: The hard winters of the north and of inner Asia, is: arctic, ring: "-180.5,90 180.5,90 180.5,50 146,46 140,47 131,43.5 124,44.5 110,43 90,46 70,49 52,51 44,51.3 38,51.3 33,52.6 30,54.2 28,56.4 27.5,59.4 21,59.6 17,60.4 11,60.4 4,62 -12,62 -45,55 -58,49 -70,47.5 -90,48 -110,50 -124,51 -132,54 -180.5,50"}
- {why: Tibet, is: arctic, ring: "74,38 80,36.5 98,38 102,34 98,29.5 88,28.3 80,31 74,35"}
- {why: "Southern Europe, the Sahara and the Near East", is: mediterranean, ring: "-32,42 -9,42.3 0,42.2 3,43 3.5,44.3 7.5,44.1 10,44.3 13.5,43.8 16,43.5 19.5,41.8 23,41.2 28,41.5 30,40.3 36,39 42,37.6 48,36 54,36.5 62,35 68,33 70,28 66,23 58,15 44,12 38,16 -20,17 -32,26"}
- {why: California and the south-western deserts, is: mediterranean, ring: "-126,40 -118,38 -104,35 -100,28 -106,23 -118,22"}
- {why: The monsoon reaches the Himalayas and the Yangtze hills, is: north-monsoon, ring: "71,28 72,33.5 75,33 80,30 88,27.5 97,28.7 104,28 112,27.5 121,28 123,25 121,20 72,20"}
- {why: Central China and Kyushu, is: north-temperate, ring: "102,34 99,29 104,28 112,27.5 121,28 132,29 132,34"}
