# A region is whole "countries", plus the hexes "in" the countries listed that its "overlays" (from
# the geodata's regions_1939), outline or "hexes" cover, "except" some.

# The Soviet claims
Eastern Poland: {in: Poland, overlays: [East Poland], aliases: [East Poland]}
Baltic States: {countries: [Estonia, Latvia, Lithuania]}
Bessarabia: {in: Romania, overlays: [Bessarabia and North Bukovina], aliases: [North Bukovina]}
Finnish Borderlands: {in: Finland, overlays: [Finnish Karelia, Salla]}
Finnish Karelia: {in: Finland, overlays: [Finnish Karelia]}
Petsamo: {in: Finland, overlays: [Petsamo]}
Wilno: {in: Poland, overlays: [Wilno]}

# The Balkan claims
Transylvania: {in: Romania, overlays: [North Transylvania], aliases: [North Transylvania]}
South Dobruja: {in: Romania, hexes: "196,59", aliases: [Dobruja]}
Ruthenia: {in: Hungary, overlays: [Ruthenia]}
Croatia: {in: Yugoslavia, overlays: [Croatia]}

# Germany and France
East Prussia: {in: Germany, overlays: [East Prussia]}
Memelland: {in: Germany, overlays: [Memelland]}
Sudetenland: {in: Germany, hexes: "183-184,51"}
Austria: {in: Germany, overlays: [Austria]}
Alsace-Lorraine: {in: France, overlays: [Alsace-Lorraine]}
Vichy France: {in: France, overlays: [Vichy France]}
Corsica: {in: France, overlays: [Corsica]}
French North Africa: {countries: [French Morocco, Algeria, Tunisia]}
French West Africa:
  countries: [Senegal, Mauritania, French Sudan, French Guinea, Ivory Coast, Dahomey, Niger, French Togoland]
French Equatorial Africa: {countries: [Chad, Ubangi-Shari, Middle Congo, Gabon, French Cameroons]}
French Levant: {countries: [Syria, Lebanon]}
French Pacific: {countries: [New Caledonia, French Oceania]}

# Britain and Italy
Great Britain: {in: United Kingdom, ring: "-7,49 3,50 1,61.5 -8,59 -6.3,55.5 -5,54.5"}
Northern Ireland: {in: United Kingdom, ring: "-9,53.5 -5,53.5 -5,54.5 -6.3,55.5 -9,55.5"}
Italian East Africa: {countries: [Eritrea, Ethiopia, Italian Somaliland]}
Sicily: {in: Italy, hexes: "182-184,65 184,64"}
Sardinia: {in: Italy, box: "7.5,38.5 10.3,41.4"}

# The USSR
Ukraine: {in: USSR, overlays: [Soviet Ukraine]}
Crimea: {in: USSR, box: "32,44 36.5,45.9"}
Caucasus: {in: USSR, ring: "36.6,45.5 39,46.8 47,45.5 51,40 49,37.5 40,41"}
European USSR: {in: USSR, ring: "20,40 50,37 52,47 60,51 60,65 69,69 69,82 20,82"}
Asian USSR: {in: USSR, ring: "50,34 50,37 52,47 60,51 60,65 69,69 69,82 191.4,82 191.4,34", aliases: [Siberia]}

# China
Occupied China:
  in: China
  overlays: [Japanese-held north and central China, Japanese-held Canton, Japanese-held Hainan, Japanese-held Swatow, Japanese-held Amoy]
  aliases: [Japanese-held China]
Communist China: {in: China, ring: "106,35.3 109.5,35.3 110.7,36 110.7,38.6 106,38"}
Mengjiang: {in: China, ring: "109.5,40.3 115.5,39.7 116.5,42 117,46 109.5,43"}
Sinkiang: {in: China, overlays: [Sinkiang]}
