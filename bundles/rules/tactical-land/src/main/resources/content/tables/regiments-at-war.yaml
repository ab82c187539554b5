# How a war's combat becomes a battle, and the battle a result. All values are Salient's own. The
# numbers under 'tactics' are fitted to the tables for one die: see 'salient calibrate'.

# A counter's profile is that of the first of these that is its type or one of its traits.
profiles:
  hq: headquarters
  armour: armour
  mechanised: mechanised
  motorised: motorised
  cavalry: cavalry
  militia: militia
  garrison: militia
  territorial: militia
  mountain: elite
  marine: elite
  airborne: elite

guns: 0.12       # the part of each side that is artillery
defenders: 450   # the men of one defending counter
halt: 6          # ticks between a commander's chances to give orders

# The odds have counted terrain and weather, and on the field they count again. So the attacker's
# numbers are multiplied by an allowance. patches: how many of that terrain lie about the field.
terrain:
  clear: {patches: {woods: 2, hill: 1, rough: 1}}
  forest: {patches: {woods: 9}, allowance: 1.05}
  jungle: {patches: {woods: 12, marsh: 2}, allowance: 1.07}
  mountain: {patches: {hill: 8, rough: 4}, allowance: 1.07}
  desert-mountain: {patches: {hill: 8, rough: 4}, ground: sand, allowance: 1.07}
  swamp: {patches: {marsh: 9, woods: 2}, allowance: 1.05}
  desert: {patches: {rough: 3}, ground: sand}
  tundra: {patches: {marsh: 3, rough: 3}, ground: snow}
allowances: {city: 1.15, river: 1.06, fort: 1.25}

# The attacker has numbers * odds ^ steepness times the men of one defending counter, and several
# defenders have counters ^ depth times those. A side breaks when less than that part of it stands.
# tolls: the casualties, in counters' worth of men, at which each further unit is lost.
# The last four are the attacker's casualties, as for tolls, below which a beaten defence shatters
# or is broken through, and below which half or all of the attackers stay ready.
tactics:
  assault:
    numbers: 1.15
    steepness: 0.45
    depth: 0.5
    friction: 50
    attacker-breaks: 45
    defender-breaks: 35
    attacker-tolls: [0.5, 0.9, 1.3]
    defender-tolls: [0.4, 0.8, 1.2]
    shatter: 0.7
    breakthrough: 0
    half-ready: 0.5
    all-ready: 0.3
  blitz:
    numbers: 0.95
    steepness: 0.5
    depth: 0.1
    friction: 50
    attacker-breaks: 55
    defender-breaks: 55
    attacker-tolls: [0.5, 0.9, 1.3]
    defender-tolls: [0.6, 0.9, 1.2]
    shatter: 0.5
    breakthrough: 0.6
    half-ready: 0.5
    all-ready: 0.3
