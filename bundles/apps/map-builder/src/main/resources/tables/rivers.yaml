# Rivers of Natural Earth's rank 7 or less are drawn by themselves.

# Smaller rivers that armies fought along.
add: [Maas, Bug, Southern Bug, Marne, Warta, Volkhov, Inn, Aras, Kura, Chindwin, Yalu, Ussuri, Huai, Xiang]

# Post-war canals, canals that are placed as hexsides, and side channels that would double a river.
omit: [Volga-Don Canal, Suez Canal, Panama Canal, Ismailiya Canal, Ferenc Csatorna, Soroksari Duna,
  Sió, Borcea, Bratul Sulina, Bratul Sfântu Gheorghe, IJssel, Lek, Nederrijn, Ariège, Zncara, Mincio,
  Suda, Damietta Branch, Shatt al-Hayy, Bahr el Zeraf]

# Rivers that the geodata lacks, as longitude,latitude from source to mouth.
drawn:
  Somme: 3.3,49.85 2.93,49.9 2.3,49.95 1.83,50.1 1.55,50.22
  Narew: 23.0,53.0 22.4,53.2 21.9,53.2 21.4,52.88 21.08,52.65 21.05,52.5 20.68,52.43
  San: 22.2,49.55 22.7,49.83 22.68,50.1 22.15,50.52 21.83,50.74
  Berezina: 28.2,54.7 28.5,54.22 29.0,53.5 29.3,53.12 29.9,52.7 30.25,52.54
