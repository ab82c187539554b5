# What the worth of a place is multiplied by.
objectives:
  Pearl Harbor: 2
  Panama City: 1.5
  Manila: 1.2
  Casablanca: 3
  Oran: 3
  Cherbourg: 4
  Paris: 1.3

# What clearing any hex of a country is worth besides.
offensives: {France: 8, Italy: 6, Germany: 10}

dials:
  superiority: 1.1
  sea-priority: 3.5
  invasions: 4
  invasion-chance: 0.7
  raiding: 1.2

# The powers on whose land it will fight.
aids: [commonwealth, france]

politics:
  wars:
    - {target: germany, chance: 0.5}
    - {target: japan, chance: 0.5}
    - {target: italy, when: {at-war: germany}}

# The weight of each type or class of unit in what it builds.
builds: {infantry: 9, motorised: 6, marine: 5, mechanised: 6, armour: 8, militia: 0.3, fighter: 13,
         bomber: 6, heavy-bomber: 8, naval-bomber: 5, carrier: 12, transport: 6, amphibious: 7,
         submarine: 4, ship: 3}

# The percentage of its build points that it lends to an ally at war.
lends: {commonwealth: 10, ussr: 10, china: 3}
