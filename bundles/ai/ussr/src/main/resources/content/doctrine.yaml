# What the worth of a place is multiplied by.
objectives:
  Moscow: 2
  Leningrad: 1.5
  Stalingrad: 1.5
  Baku: 1.5

dials:
  superiority: 1.2
  caution: 1.25
  last-stand: 0.5
  pocket-fear: 0.5
  garrison: 0.3
  mass: 0.85
  momentum: 2
  tempo: 0.28
  sea-priority: 0.8
  sea-caution: 1.4
  invasions: 1
  invasion-chance: 0.8
