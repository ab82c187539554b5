# What the worth of a place is multiplied by.
objectives:
  Paris: 2.5
  Lille: 1.5
  Metz: 1.5

dials:
  superiority: 1.4
