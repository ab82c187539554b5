# What the worth of a place is multiplied by.
objectives:
  Chungking: 2
  Lanchow: 1.5
  Kunming: 1.5

dials:
  superiority: 1.5
  sea-priority: 0.5
  invasions: 0

# The weight of each type or class of unit in what it builds.
builds: {infantry: 45, militia: 15, garrison: 10, cavalry: 5, infantry-hq: 5, fighter: 5, ship: 0}
