# What the worth of a place is multiplied by.
objectives:
  Chungking: 2
  Lanchow: 1.5
  Kunming: 1.5

dials:
  superiority: 1.5
  sea-priority: 0.5
  invasions: 0
