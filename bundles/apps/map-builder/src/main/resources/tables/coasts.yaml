# Corrections to what is land, sea and lake, and to whose it is. They apply in order, before the
# places are settled. A place makes its own hex land and gives it to its own country.
- {why: The Channel runs through to Dover, is: sea, hexes: "170,52"}
- {why: Skye is too small to matter, is: sea, hexes: "163,43"}
- {why: The Gulf of Finland reaches Leningrad, is: sea, hexes: "195,40 198,40"}
- {why: The Sea of Marmara, is: sea, hexes: "197,62"}
- {why: The Sea of Azov, is: sea, hexes: "205,56"}
- {why: The Gulf of Suez, is: sea, hexes: "202,73 202,74 203,75"}
- {why: The Bight of Bangkok, is: sea, hexes: "269,88"}
- {why: Bantam, is: land, country: Netherlands East Indies, hexes: "275,104"}
- {why: The peninsulas of Luzon and Mindanao, is: land, country: Philippines, hexes: "291,87 292,88 292,93"}
- {why: The isthmus of Panama, is: land, country: Panama, hexes: "90,92"}
- {why: Western Cuba, is: land, country: Cuba, hexes: "86,80"}
- {why: Nova Scotia, is: land, country: Canada, hexes: "107,56"}
- {why: The Gulf of Taganrog, is: sea, hexes: "207,56 208,56"}
- {why: The Sudetenland, country: Germany, hexes: "183,51 184,51"}
- {why: The northern arm of Celebes, is: land, country: Netherlands East Indies, hexes: "289,99 290,99 292,99"}
