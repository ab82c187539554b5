# The sea areas, later outlines over earlier ones. Longitudes run on past 180 across the Pacific.
# "hexes" moves single sea hexes into an area, "coast" adds land that it reaches by narrow waters,
# and "neighbours" names areas that it meets there. The pack ice of both poles lies in no area.

# Atlantic
Argentine Coast:
  weather: south-temperate
  box: -70,-60 -40,-28
  aliases: [River Plate]
South Atlantic:
  weather: south-temperate
  box: -40,-60 -5,-22
Cape Basin:
  weather: south-temperate
  box: -5,-60 25,-17
  aliases: [Cape of Good Hope]
Brazilian Coast:
  weather: south-monsoon
  ring: -52,-28 -40,-28 -40,-22 -25,-22 -25,-5 -52,-5
Ascension Basin:
  weather: south-monsoon
  ring: -25,-22 -5,-22 -5,-17 0,-17 0,4 -25,4
Guiana Basin:
  weather: north-monsoon
  box: -62,-5 -25,18
  aliases: [Mouths of the Amazon]
Sargasso Sea:
  weather: mediterranean
  box: -70,18 -48,40
Central Atlantic:
  weather: mediterranean
  box: -48,18 -28,40
Cape Verde Basin:
  weather: north-monsoon
  box: -34,2 -8,26
Gulf of Guinea:
  weather: north-monsoon
  ring: -10,8 -16,2 -3,-6 -3,-17 16,-17 16,8
Cape St Vincent:
  weather: mediterranean
  box: -28,26 -5.5,43
North Atlantic:
  weather: north-temperate
  ring: -45,40 -28,40 -28,43 -18,43 -18,56 -45,56
Grand Banks:
  weather: north-temperate
  ring: -72,43 -62,43 -62,40 -45,40 -45,56 -72,56
  aliases: [Canadian Coast, Gulf of St Lawrence]
Eastern Seaboard:
  weather: north-temperate
  ring: -83,31 -81,27 -80.7,23 -75,20.3 -70,19 -70,33 -62,40 -62,43 -64.5,45 -64.5,46 -72,46 -83,40
  aliases: [East Coast]
Labrador Sea:
  weather: arctic
  ring: -96,50 -72,50 -72,56 -45,56 -45,78 -72,78 -72,66 -96,66
  aliases: [Davis Strait, Hudson Bay]
Denmark Strait:
  weather: arctic
  box: -45,56 -18,70
Barents Sea:
  weather: arctic
  box: 20,63 90,81
  aliases: [White Sea, Kara Sea, Arctic Ocean]
Norwegian Sea:
  weather: arctic
  ring: -18,65 -4,61.7 10,61.7 20,68 20,81 -26,81 -26,70 -18,70
  aliases: [Greenland Sea]
Faeroes Gap:
  weather: north-temperate
  ring: -18,53 -9,53 -6,54.6 -3,55 -4.5,57 -4,58.3 -3,59 -1.2,60.4 -1,61.7 -1,63 -14,65 -18,65
  aliases: [Faroes Gap]
Bay of Biscay:
  weather: north-temperate
  ring: -18,43 0,43 0,48 -4.5,48.4 -5.2,50.2 -2,51 -2,55 -6,54.6 -9,53 -18,53
  aliases: [Western Approaches, Irish Sea, Celtic Sea]
North Sea:
  weather: north-temperate
  ring: -1,61.7 -1.2,60.4 -3,59 -4,58.3 -4.5,57 -3,55 -1,51 4,50.5 9.5,53 9.5,55.5 12.3,55.8 14,56.5 12,61.7
  aliases: [Skagerrak, Kattegat]
English Channel:
  neighbours: [north-sea]
  weather: north-temperate
  ring: -4.5,48.4 -5.2,50.2 -3,51 1,51.2 2.6,50.8 1,48
  aliases: [Strait of Dover]
Baltic Sea:
  weather: north-temperate
  ring: 9.5,53 9.5,55.5 12.3,55.8 14,56.5 14,62 21,66.5 27,66.5 32,60 24,53
  aliases: [Gulf of Finland, Gulf of Bothnia]
Gulf of Mexico:
  weather: north-monsoon
  ring: -99,17.5 -90,17.5 -87.5,21.3 -84.3,22.2 -80.7,22.8 -81,27 -83,31 -99,31
Caribbean Sea:
  weather: north-monsoon
  ring: -90,17.5 -89,15 -85,12 -83,9.3 -81,8.5 -79.7,9.15 -78.5,9.2 -77,7.5 -70,7.5 -61,9.5 -59,13 -61,18.4 -70,19 -75,20.3 -80.7,22.8 -84.3,22.2 -87.5,21.3

# Mediterranean
Eastern Mediterranean:
  weather: mediterranean
  ring: 20,29.9 32,30.6 37,30.6 37,38 20,38
Western Mediterranean:
  weather: mediterranean
  ring: -5.5,34 -5.5,37.5 3,45 9.2,45 9,39.3 8.6,36
Central Mediterranean:
  weather: mediterranean
  ring: 8.6,32 8.6,37 12.8,37.7 15.7,38 16.5,39 16.3,40.7 18.2,40.2 20,40.2 22.6,38.3 22.4,36.6 21.5,32.5 21,29.5 15,29.5
  aliases: [Ionian Sea, Gulf of Sirte]
Tyrrhenian Sea:
  weather: mediterranean
  ring: 8.6,36.5 9,39.3 9.2,45 11,44 16,40.5 16.5,39 15.7,38 12.8,37.7 10.5,36.5
  aliases: [Ligurian Sea]
Adriatic Sea:
  weather: mediterranean
  ring: 11,44 16,40.7 18.2,40.2 20,40.2 20.5,42 14,46.5 11,46
Aegean Sea:
  weather: mediterranean
  ring: 22.4,36.6 22.6,38.3 22,41.3 28,41.3 29,41 30.2,40.8 28.2,36.3 26,35.2 23.6,35.3
  aliases: [Sea of Marmara]
Black Sea:
  weather: north-temperate
  ring: 27,41.6 29,41 30.2,40.8 43,40.5 40,48 29,48
  aliases: [Sea of Azov]
Caspian Sea:
  weather: north-temperate
  box: 46,36 55.5,48

# Indian Ocean
South Indian Ocean:
  weather: south-temperate
  box: 55,-60 100,-30
Natal Basin:
  weather: south-temperate
  box: 25,-60 55,-27
Mascarene Basin:
  weather: south-monsoon
  ring: 46,-27 55,-27 55,-30 70,-30 70,-10 46,-10
Mozambique Channel:
  weather: south-monsoon
  ring: 30,-27 46,-27 47,-20 49.2,-12.5 49,-10 30,-10
Somali Basin:
  weather: south-monsoon
  box: 37,-10 66,8
Central Indian Ocean:
  weather: south-monsoon
  ring: 70,-30 90,-30 90,-3 66,-3 66,-10 70,-10
Cocos Basin:
  weather: south-monsoon
  ring: 90,-18 114,-18 114,-8 106,-7 104,-5 98.5,2 90,2
West Australian Basin:
  weather: south-temperate
  ring: 90,-18 120,-18 117,-34 117,-60 100,-60 100,-30 90,-30
Great Australian Bight:
  weather: south-temperate
  box: 117,-60 146.5,-30
Laccadive Sea:
  weather: north-monsoon
  ring: 66,-3 80.7,-3 80.7,8 79,9.5 77,12 74,16 66,16
Arabian Sea:
  weather: north-monsoon
  ring: 42,8 66,8 66,16 75,16 74,27 51,27 42,16
  aliases: [Gulf of Aden, Gulf of Oman]
Red Sea:
  weather: mediterranean
  ring: 31.5,30.3 36,30.3 44.5,14 43.3,12.5 41,12.5 31.5,25
Persian Gulf:
  neighbours: [arabian-sea]
  weather: mediterranean
  ring: 47,31.5 52,31 56.6,27.6 56.2,25.5 55,23 47,23
Bay of Bengal:
  weather: north-monsoon
  ring: 80.7,-3 90,-3 90,2 98.5,2 102.5,0 103.7,1.6 100.5,6.3 98.8,9.5 99.2,13 97,19 94,24 79,24 77,12 79,9.5 80.7,8
  aliases: [Andaman Sea, Strait of Malacca]

# Pacific
Tasman Sea:
  weather: south-temperate
  box: 146.5,-60 170,-28
  aliases: [Bass Strait]
New Zealand Coast:
  weather: south-temperate
  box: 170,-60 200,-28
South Pacific:
  weather: south-temperate
  ring: 200,-60 272,-60 272,-20 240,-20 240,-28 200,-28
Chilean Coast:
  weather: south-temperate
  ring: 272,-60 291,-60 291,-53 289,-45 292,-20 272,-20
  aliases: [Cape Horn]
Peruvian Coast:
  weather: south-monsoon
  box: 265,-20 291,-3
East Pacific:
  weather: south-monsoon
  ring: 225,-28 240,-28 240,-20 265,-20 265,5 225,5
Polynesia:
  weather: south-monsoon
  box: 195,-28 225,-5
Fiji Basin:
  weather: south-monsoon
  box: 170,-28 195,-10
Line Islands:
  weather: north-monsoon
  ring: 190,-10 195,-10 195,-5 225,-5 225,13 190,13
Marshall Islands:
  weather: north-monsoon
  ring: 164,-10 190,-10 190,15 160,15 160,4 164,4
  aliases: [Gilbert Islands]
Midway Basin:
  weather: mediterranean
  box: 174,15 192,36
Hawaiian Islands:
  weather: north-monsoon
  ring: 190,13 225,13 225,25 215,25 215,32 192,32 192,15 190,15
Northeast Pacific:
  weather: north-temperate
  ring: 192,32 215,32 215,25 228,25 228,47 192,47
North Pacific:
  weather: north-temperate
  ring: 170,36 192,36 192,47 197,47 197,55 190,53 180,51.6 170,53
  aliases: [Aleutians]
Gulf of Alaska:
  weather: arctic
  ring: 197,47 228,47 232,51 232,62 207,62 203,57.8 197,55
West Coast:
  weather: north-temperate
  ring: 228,25 245,25 246,30 243,35 240,51 232,51 228,47
Mexican Coast:
  weather: north-monsoon
  ring: 225,5 265,5 265,17 258,20 250,33 245,33 246,30 245,25 225,25
  aliases: [Gulf of California]
Gulf of Panama:
  weather: north-monsoon
  ring: 265,-3 284,-3 283,7.5 281.5,9.2 280.3,9.15 279,8.5 277,9.3 275,12 271,15 265,17
Bering Sea:
  weather: arctic
  ring: 162,56 170,53 180,51.6 190,53 197,55 203,57.8 204,67 175,67 162,62
Kurile Basin:
  weather: north-temperate
  ring: 150,36 170,36 170,53 162,56 157,55 155,49.5 146,43.5 143,43 143,40 150,40
  aliases: [Northwest Pacific]
Central Pacific:
  weather: north-monsoon
  ring: 150,20 156,20 156,15 174,15 174,36 150,36
Coral Sea:
  weather: south-monsoon
  ring: 142.5,-28 170,-28 170,-14 162,-12.5 153,-11.5 150,-10.3 147,-8.5 142.5,-7
Solomon Sea:
  weather: south-monsoon
  ring: 146.5,-6.3 150,-5.9 152,-4.4 153,-4 156,0 164,0 164,-10 170,-10 170,-14 162,-12.5 153,-11.5 150,-10.3 147,-8.5
  aliases: [The Solomons, The Slot]
Caroline Islands:
  weather: north-monsoon
  ring: 138,0 164,0 164,4 160,4 160,15 156,15 156,11 138,11
Bismarck Sea:
  weather: south-monsoon
  ring: 132,-1 135,-4 141,-4 146.5,-6.3 150,-5.9 152,-4.4 153,-4 156,0 150,2 132,2
Mariana Islands:
  weather: north-monsoon
  ring: 138,11 156,11 156,20 150,20 150,26 138,26
Philippine Sea:
  weather: north-monsoon
  ring: 128,2 138,2 138,26 128,26 121,23.5 121,17 124,13 125,11 126,7
Coast of Japan:
  weather: north-temperate
  ring: 128,26 150,26 150,40 143,40 143,43 140.6,42 140.5,38 137,35.5 131,34.3 130.7,31.5
  aliases: [Japanese Coast, Inland Sea]
Sea of Okhotsk:
  weather: arctic
  ring: 135,54 141,52.5 142.5,52.5 142.5,46.5 142,44 143,43 146,43.5 155,49.5 157,55 166,63 140,61
Sea of Japan:
  weather: north-temperate
  ring: 128,35.5 131,34.3 137,35.5 140.5,38 140.6,42 143,43 142,44 142.5,46.5 142.5,52.5 140,52.5 127,42
East China Sea:
  weather: north-temperate
  ring: 118,25 121,23.5 128,26 130.7,31.5 131,34.3 128,35.5 126,33.5 118,32.5
  aliases: [China Sea]
Yellow Sea:
  weather: north-temperate
  ring: 118,32.5 126,33.5 128,35.5 126,42 116,42
South China Sea:
  weather: north-monsoon
  ring: 99.2,14.5 98.8,9.5 100.5,6.3 103.7,1.6 102.5,0 110,0 113,2 117,6.3 119.5,10.7 121,13.5 121,23.5 118,25 105,23
  aliases: [Gulf of Siam, Gulf of Tonkin]
Java Sea:
  weather: south-monsoon
  ring: 102.5,0 104,-5 106,-7 114,-8 120,-8.6 120,0
  aliases: [Makassar Strait]
Celebes Sea:
  weather: north-monsoon
  ring: 116,0 128,0 128,2 126,7 125,11 124,13 121,14.5 121,13.5 119.5,10.7 117,6.3
  aliases: [Sulu Sea]
Banda Sea:
  weather: south-monsoon
  ring: 120,0 120,-8.6 126,-8.8 131,-7.5 135,-4 132,-1 132,2 128,2 128,0
Timor Sea:
  weather: south-monsoon
  ring: 114,-8 120,-8.6 126,-8.8 131,-7.5 135,-4 142.5,-5 142.5,-19 120,-21 120,-18 114,-18
  aliases: [Arafura Sea]
