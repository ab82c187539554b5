# What the worth of a place is multiplied by.
objectives:
  Moscow: 1.5
  Leningrad: 1.2
  Berlin: 2
  Ploesti: 2
  Paris: 3

# What clearing any hex of a country is worth besides.
offensives: {France: 9, Belgium: 7, Netherlands: 4}

dials:
  advance: 0.14
  focus: 0.4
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
  guards:
    - {target: ussr, odds: 0.2}
  undermines: [ussr]
  guarantees: [Romania]
  acts:
    vichy-collapse:vichy: {any: [{lost: Paris}, {lost: Algiers}]}

# The weight of each type or class of unit in what it builds.
builds: {infantry: 18, motorised: 5, mechanised: 9, armour: 20, infantry-hq: 3, armoured-hq: 4,
         paratroop: 2, militia: 2, garrison: 1, fighter: 8, bomber: 9, transport-plane: 0.5,
         submarine: 5, ship: 0.3}

# The percentage of its build points that it lends to an ally at war.
lends: {italy: 6}

# Each plan is laid over all that stands above. germany.strategy chooses between them.
plan: west
plans:
  # The Low Countries open the way round the Maginot Line.
  west:
    politics:
      wars:
        - &holland {target: netherlands, when: {holds: Warsaw}, odds: 2.5, weather: any}
        - &belgium {target: belgium, when: {holds: Warsaw}, odds: 1.8, weather: any}
        - {target: luxembourg, when: {not: {neutral: Belgium}}}
    # The way to Paris is over open ground, and not through the Belgian cities.
    objectives: {Brussels: 1.3, Antwerp: 0.6, Amsterdam: 0.8, Paris: 4}
    dials: {loss-aversion: 1, good-odds: 4, own-bombers: 4, enemy-bombers: 0.9,
            air-reserve: 0.45}
    builds: &blitz {infantry: 20, armour: 24, mechanised: 12, infantry-hq: 10, armoured-hq: 14,
             fighter: 10, bomber: 14,
             militia: 0.5, garrison: 0.5, submarine: 1, ship: 0}
    lends: {italy: 0}
  # The first winter, with Belgium still neutral, is for the small neighbours.
  winter:
    politics:
      wars: [*holland, {target: denmark, when: {holds: Warsaw}, odds: 30, weather: any}, *belgium]
    builds: *blitz
    lends: {italy: 0}
  # A small neighbour is overrun, ports and all, before the British can land there.
  north:
    objectives: {Copenhagen: 4, Aalborg: 10, Aarhus: 2, Amsterdam: 2, Rotterdam: 3, Paris: 0.5}
    offensives: {Denmark: 12, Netherlands: 12, France: 0}
    dials: {ground-worth: 4, good-odds: 4, own-bombers: 4}
    builds: *blitz
    lends: {italy: 0}
  east:
    politics:
      wars:
        - &ussr {target: ussr, odds: 1.2, army: 1.1, muster: 0.95}
        - &usa {target: usa, when: {war-between: [japan, usa], at-war: ussr}}
    offensives: {USSR: 8, Poland: 8, Lithuania: 6, Latvia: 6, Romania: 6}
    dials: {focus: 0.15, own-bombers: 3, enemy-bombers: 0.9}
  balkans:
    politics:
      wars: [{target: yugoslavia, odds: 3, weather: any}, *ussr, *usa]
    offensives: {Yugoslavia: 8}
  # Gibraltar by way of Spain, and the Balkans for the airfields that reach Egypt.
  mediterranean:
    politics:
      wars:
        - {target: denmark, odds: 10}
        - {target: yugoslavia, odds: 2}
        - {target: greece, when: {not: {neutral: Yugoslavia}}, odds: 2}
        - {target: spain, when: {conquered: France, not: {holds: Gibraltar}}, odds: 2}
        - *usa
      guards:
        - {target: ussr, odds: 0.5}
    objectives: {Gibraltar: 3, Suez: 2, Malta: 1.5, Madrid: 1.5}
    builds: {armour: 10, mountain: 4, paratroop: 4, naval-bomber: 8, submarine: 14}
    lends: {italy: 15}
  # No new war, and everything for the army and the fighters.
  fortress:
    politics:
      guards:
        - {target: ussr, odds: 0.5}
    objectives: {Essen: 2, Kiel: 1.5, Warsaw: 1.5}
    builds: {infantry: 30, armour: 12, militia: 6, garrison: 4, paratroop: 0, bomber: 3,
             transport-plane: 0, submarine: 1, ship: 0}
    lends: {italy: 0}
