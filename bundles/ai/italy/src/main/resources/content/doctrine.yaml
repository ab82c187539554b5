# What the worth of a place is multiplied by.
objectives:
  Rome: 2
  Suez: 1.5
  Malta: 1.3
  Tripoli: 3
  Tobruk: 2

dials:
  superiority: 1.2
  sea-caution: 1.3
  fleet-in-being: 0.1
  invasions: 1

# The powers on whose land it will fight.
aids: [germany]

politics:
  wars:
    - &france {target: france,
               when: {any: [{holds: Metz}, {holds: Brussels}, {holds: Reims}, {at-war: commonwealth}]}}
    - &britain {target: commonwealth, when: {any: [{holds: Paris}, {conquered: France}]}}
    - &ussr {target: ussr, when: {war-between: [germany, ussr]}}
    - &usa {target: usa, when: {war-between: [germany, usa]}}
  guards:
    - {target: france, odds: 1, focus: Turin}
    - {target: commonwealth, odds: 1, focus: Tobruk}

# The weight of each type or class of unit in what it builds.
builds: {infantry: 22, motorised: 5, mechanised: 4, armour: 4, militia: 6, fighter: 10, bomber: 4,
         naval-bomber: 10, submarine: 3, transport: 4, ship: 1}

# Each plan is laid over all that stands above. italy.strategy chooses between them.
plan: africa
plans:
  africa:
    objectives: {Suez: 2, Alexandria: 3}
    offensives: {Egypt: 4}
  balkans:
    politics:
      wars: [*france, *britain, {target: greece, odds: 2}, *ussr, *usa]
    builds: {mountain: 8, transport: 1}
  homeland:
    objectives: {Rome: 3, Milan: 2, Naples: 3, Taranto: 2}
    dials: {invasions: 0}
    builds: {infantry: 30, militia: 12, garrison: 8, naval-bomber: 3, transport: 0, ship: 0}
