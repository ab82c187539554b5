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
    - {target: france, when: {any: [{holds: Reims}, {holds: Brussels}, {holds: Paris}, {at-war: commonwealth}]}}
    - {target: commonwealth, when: {any: [{holds: Paris}, {conquered: France}]}}
    - {target: greece, when: {conquered: France, at-war: commonwealth}, odds: 1.5}
    - {target: ussr, when: {war-between: [germany, ussr]}}
    - {target: usa, when: {war-between: [germany, usa]}}
  guards:
    - {target: france, odds: 1, focus: Turin}
    - {target: commonwealth, odds: 1, focus: Tobruk}

# The weight of each type or class of unit in what it builds.
builds: {infantry: 22, motorised: 5, mechanised: 4, armour: 4, militia: 6, fighter: 18, bomber: 6,
         naval-bomber: 14, submarine: 5, transport: 4, ship: 1.5}
