# What the worth of a place is multiplied by.
objectives:
  Moscow: 2
  Leningrad: 1.5
  Stalingrad: 1.5
  Baku: 1.5

dials:
  superiority: 1.3
  sea-priority: 0.8
  sea-caution: 1.4
  invasions: 1
  invasion-chance: 0.8
