# What the worth of a place is multiplied by.
objectives:
  Moscow: 1.5
  Leningrad: 1.2
  Berlin: 2
  Ploesti: 2
  Paris: 3
  Brussels: 4
  Copenhagen: 8
  Danzig: 4

# What clearing any hex of a country is worth besides.
offensives: {France: 9, Belgium: 7, Netherlands: 4}

dials:
  advance: 0.14
  superiority: 0.8
  ground-worth: 0.35
  tempo: 0.13
  loss-aversion: 1.1
  haste: 0.08
  mass: 0.45
  caution: 0.35
  pocket-fear: 0.2
  garrison: 0.06
  # The surface fleet is too small to risk, so the war at sea is left to the U-boats.
  sea-priority: 1.5
  sea-caution: 1.2
  raiding: 1.6
  fleet-in-being: 0.1
  invasions: 2
  # The bombers are there for the army.
  port-strikes: 0.3

# The powers on whose land it will fight.
aids: [italy]

politics:
  wars:
    - {target: denmark, when: {holds: Warsaw}, odds: 4, weather: any}
    - {target: netherlands, when: {holds: Warsaw}, odds: 4, weather: any}
    - {target: belgium, when: {holds: Warsaw}, odds: 1.8}
    - {target: luxembourg, when: {not: {neutral: Belgium}}}
    - {target: yugoslavia, when: {conquered: France, not: {at-war: ussr}}, odds: 2}
    - {target: ussr, when: {conquered: France}, odds: 1.2, army: 0.8}
    - {target: usa, when: {war-between: [japan, usa]}, entry: 45}
  guards:
    - {target: ussr, odds: 0.2}
  undermines: [ussr]
  guarantees: [Romania]
  acts:
    vichy-collapse:vichy: {any: [{lost: Cherbourg}, {lost: Brest}, {lost: Calais}, {lost: Algiers}]}

# The weight of each type or class of unit in what it builds.
builds: {infantry: 18, motorised: 5, mechanised: 9, armour: 22, infantry-hq: 3, armoured-hq: 3,
         militia: 2, garrison: 1, fighter: 14, bomber: 12, submarine: 8, ship: 0.3}

# The percentage of its build points that it lends to an ally at war.
lends: {italy: 6}
