# What the worth of a place is multiplied by.
objectives:
  Paris: 2.5
  Lille: 1.5
  Metz: 1.5

dials:
  superiority: 1.4
  sea-priority: 1.5
  sea-caution: 1.2
  invasions: 1

politics:
  wars:
    - {target: italy, when: {war-between: [italy, commonwealth]}}
  guards:
    - {target: italy, odds: 0.4, focus: Turin}

# The weight of each type or class of unit in what it builds.
builds: {infantry: 30, motorised: 6, mechanised: 6, armour: 6, militia: 12, garrison: 8, fighter: 14,
         bomber: 5, ship: 0.3, submarine: 0.3}

# Each plan is laid over all that stands above. france.strategy chooses between them.
plan: shield
plans:
  shield:
    builds: {bomber: 2}
  rhine:
    objectives: {Essen: 2}
    offensives: {Germany: 6, Belgium: 4}
    dials: {superiority: 1.1}
    builds: {armour: 16, mechanised: 12, bomber: 10, militia: 2, garrison: 1}
  exile:
    dials: {invasions: 0}
    builds: {territorial: 10, armour: 1, mechanised: 1}
