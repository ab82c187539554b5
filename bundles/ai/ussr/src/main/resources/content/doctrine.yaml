# What the worth of a place is multiplied by.
objectives:
  Moscow: 2
  Leningrad: 1.5
  Stalingrad: 1.5
  Baku: 1.5

dials:
  superiority: 1.3
