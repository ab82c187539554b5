# What the worth of a place is multiplied by.
objectives:
  London: 2
  Gibraltar: 1.5
  Suez: 1.5
  Alexandria: 2
  Malta: 1.2
  Singapore: 1.2
  Tripoli: 2

# What clearing any hex of a country is worth besides.
offensives: {Libya: 4, Italy: 6, Germany: 6}

dials:
  superiority: 1.2
  sea-priority: 3
  convoy-worth: 5
  escorting: 1.4
  invasion-chance: 0.7

# The powers on whose land it will fight.
aids: [france]

politics:
  wars:
    - {target: italy, when: {any: [{war-between: [italy, france]}, {war-between: [italy, usa]}]}}
    - {target: japan, when: {war-between: [japan, usa]}}
  guards:
    - {target: italy, odds: 0.6, focus: Alexandria}
  guarantees: [Greece, Netherlands, Turkey, Spain, Portugal]

# The weight of each type or class of unit in what it builds.
builds: {infantry: 10, motorised: 7, mechanised: 5, armour: 7, fighter: 16, bomber: 5,
         heavy-bomber: 10, naval-bomber: 7, carrier: 5, transport: 5, amphibious: 5, ship: 3}

# The percentage of its build points that it lends to an ally at war.
lends: {ussr: 5}
