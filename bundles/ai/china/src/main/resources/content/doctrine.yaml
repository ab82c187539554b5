# What the worth of a place is multiplied by.
objectives:
  Chungking: 2
  Lanchow: 1.5
  Kunming: 1.5

dials:
  superiority: 2
  garrison: 0.4
  sea-priority: 0.5
  invasions: 0

# The weight of each type or class of unit in what it builds.
builds: {infantry: 45, militia: 15, garrison: 10, cavalry: 5, infantry-hq: 5, fighter: 5, ship: 0}

# Each plan is laid over all that stands above. china.strategy chooses between them.
plan: endure
plans:
  endure:
    builds: {militia: 25, fighter: 2}
  reconquest:
    objectives: {Shanghai: 1.5, Peking: 1.5}
    offensives: {China: 3}
    dials: {superiority: 1.1}
    builds: {militia: 3, garrison: 1, fighter: 10}
