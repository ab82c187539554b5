# What the worth of a place is multiplied by.
objectives:
  Moscow: 2
  Leningrad: 1.5
  Stalingrad: 1.5
  Baku: 1.5
  Ploesti: 3
  Helsinki: 2
  Lwów: 2

# What clearing any hex of a country is worth besides.
offensives: {Poland: 8, Germany: 10, Romania: 8, Finland: 8}

dials:
  # Weak armies are safest two to a hex in an unbroken line, so it stands forward and closes up.
  superiority: 0.65
  caution: 0.6
  shoulder: 1
  doubling: 2
  fortress-depth: 2
  rally: 1.5
  stand-fast: 5
  focus: 0.15
  foresight: 8
  citadel: 0.6
  last-stand: 0.5
  pocket-fear: 0.5
  garrison: 0.3
  mass: 0.85
  momentum: 2
  tempo: 0.28
  sea-priority: 1
  sea-caution: 1.4
  invasions: 1
  invasion-chance: 0.8

politics:
  wars:
    - &italy {target: italy, when: {at-war: germany}}
    - &japan {target: japan, when: {conquered: Germany}, odds: 1.5}
  guards:
    - {target: germany, odds: 0.45}
    - {target: japan, odds: 0.6, focus: Harbin}
  acts:
    # Romania will turn to Germany, so it is left alone for as long as that would help in the west.
    claim:bessarabia: {conquered: France}
    pact:japan: {conquered: France, not: {conquered: Germany}}

# The weight of each type or class of unit in what it builds.
builds: {infantry: 30, motorised: 5, mechanised: 9, armour: 13, infantry-hq: 4, armoured-hq: 3,
         militia: 8, garrison: 3, fighter: 6, bomber: 4, ship: 0.1, submarine: 0.3}

# Each plan is laid over all that stands above. ussr.strategy chooses between them.
plan: watch
plans:
  # A screen on the border, and the rest out of reach of a surprise.
  watch:
    builds: {militia: 2, garrison: 1}
  strike:
    politics:
      wars: [{target: germany, odds: 1.5}, *italy, *japan]
    builds: {armour: 20, militia: 1, garrison: 1}
  survival:
    objectives: {Moscow: 3}
    builds: {infantry: 40, militia: 5, garrison: 5, bomber: 3}
  berlin:
    objectives: {Berlin: 2, Warsaw: 1.3}
    offensives: {USSR: 12, Poland: 14, Germany: 16, Romania: 12, Hungary: 10, Lithuania: 10, Latvia: 10}
    dials: {own-bombers: 3, enemy-bombers: 0.9, tempo: 0.15}
    builds: {armour: 22, mechanised: 14, armoured-hq: 5, bomber: 10, militia: 1, garrison: 0.5}
