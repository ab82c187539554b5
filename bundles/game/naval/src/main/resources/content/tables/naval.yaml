# The ships that a minor port holds. A major port has no limit.
minor-port: 4
# So many convoy points count as one ship, in port and in combat.
convoy-block: 3
# Each full so many enemy convoy points in an area add 1 to a search number.
convoys-per-search-point: 10
# From this year on, each block of convoy points has 1 factor against submarines.
convoy-asw-from: 1942
# The turns that a damaged ship is away, where no economy pays for repairs.
repair-turns: 2
# Passages that only their holder and its friends may use.
private-passages: [turkish-straits, kiel-canal]
# Terrain on which nobody lands.
no-beaches: [ice, qattara]
# A ship in a port that falls is lost on a d10 up to this. Otherwise it escapes.
captured-port: {usual: 2, surprised: 4}

# What surprise points buy.
surprise: {shift: 2, evade: 2, air: 2, target: 3, type: 4, avoid: 4}
# The scores that give the surprise points of a port attack. A carrier scores its box.
port-surprise: {major: 5, minor: 3, land-based: 3}

# By sea box, from 0 to 4: what is added to each ship's bombardment, and to the notional defender.
bombardment: [0, -2, -1, -1, 0]
landing: [0, 2, 1, 0, 0]

# `flying` is the percentage of their factors that aircraft keep. With no `bombard`, ships cannot.
weather:
  fine: {search: 0, flying: 100, bombard: 0, invasion: yes}
  rain: {search: -1, flying: 50, bombard: -1, invasion: yes}
  storm: {search: -1, flying: 0}
  snow: {search: -1, flying: 50, bombard: -1, ice: yes}
  blizzard: {search: -1, flying: 0, ice: yes}
