# What the worth of a place is multiplied by.
objectives:
  Tokyo: 2
  Palembang: 4
  Balikpapan: 4
  Tarakan: 4
  Miri: 3
  Singapore: 1.3
  Manila: 1.3
  Truk: 1.3
  Rabaul: 1.2

dials:
  superiority: 0.9
