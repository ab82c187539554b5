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
  sea-priority: 2
  sea-caution: 0.8
  invasions: 6
  invasion-chance: 0.6
  raiding: 0.7
  escorting: 0.7
