# Corrections to the terrain that the satellite and the relief suggest. They apply in order, to land
# only; with "only", to just the terrain listed.
- {why: "Burma, Siam and Indochina before the clearances", is: jungle, only: [forest], ring: "92,8 110,8 108,21.5 99,23 99,27.5 92,27.5"}
- {why: Malaya and the East Indies before the plantations, is: jungle, only: [forest, clear], ring: "95,7 119,7.5 130,4 165,-5 165,-11 141,-10 130,-5 104,-5.6 95,0"}
- {why: The Highlands and Wales, is: mountain, hexes: "164,43 164,44 165,44 165,42 164,45 165,49"}
- {why: The fjords, is: mountain, only: [clear], ring: "4,62 10,63 20,68.5 20,71 10,69"}
- {why: Lapland, is: tundra, only: [clear], box: "20,67 42,72"}
- {why: "The Ardennes, the Eifel, the Black Forest and Thuringia", is: forest, hexes: "174,52 175,52 176,52 177,54 180,52"}
- {why: The Massif Central, is: mountain, hexes: "172,57 172,58"}
- {why: Cities at the foot of mountains, is: clear, hexes: "178,55 188,52 187,53 195,54 180,57 174,59 183,61 184,61 178,63 184,65 178,66 172,66 168,67 168,63 195,59 194,61 191,63"}
- {why: "The Rock, Etna and Crete", is: mountain, hexes: "164,66 184,64 193,67"}
- {why: The woods of White Russia and Bryansk, is: forest, hexes: "194,48 196,48 197,48 199,48 197,51 195,48 202,49 203,48"}
- {why: "The farmland of the upper Dvina, the Volga and the Moscow highway", is: clear, hexes: "199,45 203,45 204,46 206,45 197,42 197,40 203,44 198,42"}
- {why: The Qattara Depression, is: qattara, hexes: "197,72 196,73 197,73"}
- {why: The spine of Japan and Korea, is: mountain, only: [forest], ring: "126,34 131,31 136,33 141.5,38 141.5,41 139,41 130,42 126,41"}
- {why: The Yangtze gorges and the Kweichow plateau, is: mountain, only: [forest, clear], ring: "107.3,32.5 110.7,32 110.5,27 109,25.3 105,25 105,27.7 107.3,28.5"}
- {why: The loess hills of Shensi, is: mountain, only: [forest, clear], box: "107,35.2 110.5,37.8"}
- {why: Asian cities at the foot of mountains, is: clear, hexes: "285,62 265,79 276,105 282,106 291,77 289,79 283,64 276,85 267,96"}
- {why: Bataan, is: jungle, hexes: "289,86"}
- {why: Cities in the plains beside a range, is: clear, hexes: "215,59 212,66 47,54 46,53 51,68 273,71 64,63"}
