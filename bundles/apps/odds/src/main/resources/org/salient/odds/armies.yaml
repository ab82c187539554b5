# The army set of `salient odds warlords`. Copy it, change it and name the copy with --armies.
# The manual says which values are ours.

name: Standard

limits:
  terrain: 9  # An army's own terrain bonus lifts it no higher.
  stack: 5    # The most that hero, stack and fortification add together.
  boat: 4     # What any army in a boat fights at.

# The first is the default.
terrains: [open, woods, hills, swamp, water, city]

# What a hero adds to the stack, by the least strength that gives it.
command: {4: 1, 7: 2, 9: 3}

# What the defenders gain. `terrain` is the default where this fortification is chosen.
fortifications:
  tower: {bonus: 1}
  temple: {bonus: 2}
  ruin: {bonus: 2}
  razed-city: {bonus: 0, terrain: city}
  neutral-city: {bonus: 0, terrain: city}
  large-neutral-city: {bonus: 1, terrain: city}
  city: {bonus: 1, terrain: city}
  large-city: {bonus: 2, terrain: city}

# `terrain` is an army's own bonus and `stack` what it gives its whole side; only a side's best
# `stack` counts. Each is a number, or numbers by terrain. `cancels` lists the enemy's bonuses that
# do not count: hero, stack, fortification. The best `fear` is taken from every enemy.
armies:
  hero: {strength: 5, hero: true}
  scout: {strength: 1}
  bat: {strength: 1}
  light-infantry: {strength: 2}
  heavy-infantry: {strength: 3}
  giant: {strength: 5}
  archer: {strength: 3, terrain: {woods: 1}}
  dwarf: {strength: 4, terrain: {hills: 1}}
  pikeman: {strength: 4, terrain: {open: 1}}
  light-cavalry: {strength: 3, terrain: {open: 1}}
  heavy-cavalry: {strength: 4, terrain: {open: 2}}
  minotaur: {strength: 5, terrain: {city: 1}}
  spider: {strength: 5, terrain: {city: 2}}
  griffin: {strength: 6, terrain: {city: 2}}
  wolf-rider: {strength: 4, stack: {hills: 1}}
  pegasus: {strength: 4, stack: 1}
  unicorn: {strength: 4, stack: 1}
  wizard: {strength: 5, stack: 1}
  undead: {strength: 6, stack: 1}
  worm: {strength: 7, stack: 1}
  elemental: {strength: 7, stack: 1}
  demon: {strength: 7, stack: 1}
  devil: {strength: 7, stack: 1}
  archon: {strength: 7, stack: 1}
  dragon: {strength: 9, stack: 2}
  siege-engine: {strength: 2, cancels: [fortification]}
  assassin: {strength: 3, cancels: [hero]}
  witch: {strength: 3, cancels: [stack]}
  banshee: {strength: 3, fear: 1}
