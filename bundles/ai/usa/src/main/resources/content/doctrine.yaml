# What the worth of a place is multiplied by.
objectives:
  Pearl Harbor: 2
  Panama City: 1.5
  Manila: 1.2
  Paris: 2

# What clearing any hex of a country is worth besides.
offensives: {France: 14, Belgium: 10, Netherlands: 7, Italy: 5, Germany: 16,
             Philippines: 4, Japan: 3}

dials:
  superiority: 0.9
  loss-aversion: 0.6  # it has more build points than units to spend them on
  own-bombers: 3
  sea-priority: 3.5
  invasions: 3
  invasion-chance: 0.65
  daring: 1.6
  sideshow: 0.3
  raiding: 1.2

# The powers on whose land it will fight.
aids: [commonwealth, france]

politics:
  wars:
    - {target: germany, chance: 0.6}
    - {target: japan, chance: 0.6}
    - {target: italy, when: {at-war: germany}}
  acts:
    # A neutral Vichy would leave an army that is ashore a front of three hexes.
    vichy-collapse:vichy:
      at-least: 3
      of: [{holds: Brest}, {holds: Nantes}, {holds: Bordeaux}, {holds: Le Havre}, {holds: Rouen}]

# The weight of each type or class of unit in what it builds.
builds: {infantry: 9, motorised: 6, marine: 5, mechanised: 6, armour: 8, infantry-hq: 3,
         armoured-hq: 2, militia: 0.3, fighter: 10, bomber: 5, heavy-bomber: 6, naval-bomber: 4,
         carrier: 12, transport: 12, amphibious: 12, submarine: 4, ship: 3}

# The percentage of its build points that it lends to an ally at war.
lends: {ussr: 15, china: 3}

# Each plan is laid over all that stands above. usa.strategy chooses between them.
plan: arsenal
plans:
  # While there is time, it builds what takes longest.
  arsenal:
    builds: {carrier: 16, transport: 16, amphibious: 16}
    lends: {commonwealth: 20}
  germany-first:
    objectives: {Essen: 1.5, Rome: 1.5}
    builds: {armour: 12, mechanised: 9, paratroop: 3, transport-plane: 2, carrier: 7}
  japan-first:
    objectives: {Kwajalein: 2, Truk: 2, Rabaul: 1.5, Manila: 2, Paris: 0.7}
    offensives: {France: 1, Belgium: 1, Netherlands: 1, Italy: 1, Germany: 1, Philippines: 8, Japan: 8}
    builds: {marine: 10, carrier: 18, naval-bomber: 8, submarine: 8, armour: 4}
