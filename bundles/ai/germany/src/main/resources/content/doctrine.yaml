# What the worth of a place is multiplied by.
objectives:
  Moscow: 1.5
  Leningrad: 1.2
  Berlin: 2
  Ploesti: 2

dials:
  advance: 0.17
  superiority: 0.8
  ground-worth: 0.25
  tempo: 0.13
  loss-aversion: 0.9
