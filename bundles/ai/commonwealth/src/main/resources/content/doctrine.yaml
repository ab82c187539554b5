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
offensives: {Libya: 4, Egypt: 4, Malaya: 1}

dials:
  superiority: 1.2
  sea-priority: 3
  convoy-worth: 5
  escorting: 1.4
  invasions: 2
  sideshow: 0.5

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
builds: {infantry: 10, motorised: 7, mechanised: 5, armour: 7, infantry-hq: 2, fighter: 11, bomber: 4,
         heavy-bomber: 7, naval-bomber: 6, carrier: 5, transport: 5, amphibious: 5, ship: 3}

# The percentage of its build points that it lends to an ally at war.
lends: {ussr: 5}

# Each plan is laid over all that stands above. commonwealth.strategy chooses between them.
plan: continent
plans:
  continent:
    offensives: {France: 1, Belgium: 1}
    builds: {infantry: 16, motorised: 10, amphibious: 1}
  island:
    objectives: {London: 3, Birmingham: 2}
    evacuates: [France, Belgium, Netherlands]
    dials: {invasions: 0}
    builds: {infantry: 20, militia: 8, fighter: 20, heavy-bomber: 2, amphibious: 0}
  # Alone against Germany, it takes its army off the continent and fights Italy.
  periphery:
    objectives: {Tobruk: 4, Benghazi: 4, Tripoli: 5, Paris: 0.2, Antwerp: 0.2, Amsterdam: 0.2,
                 Kiel: 0.2, Essen: 0.2}
    evacuates: [France, Belgium, Netherlands]
    dials: {invasions: 1, daring: 0.6}
  return:
    objectives: {Paris: 2, Essen: 1.5, Rome: 1.5}
    offensives: {France: 12, Belgium: 10, Netherlands: 7, Italy: 5, Germany: 14}
    dials: {superiority: 1, loss-aversion: 0.8, own-bombers: 3, daring: 1.4}
    builds: {armour: 10, marine: 3, paratroop: 3, transport-plane: 2, transport: 7, amphibious: 9}
