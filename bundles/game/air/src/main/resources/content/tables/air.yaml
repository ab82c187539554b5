# The air war's tables. The manual says which values are ours.

# The aircraft that a hex can base. `terrain` lists the exceptions to `open`.
bases:
  city: 3
  major-port: 3
  minor-port: 2
  open: 1
  terrain: {mountain: 0, desert-mountain: 0, swamp: 0, ice: 0, qattara: 0}
  hq: 1

# The percentage of bombing factors that each weather leaves. Nothing flies into 0.
weather: {fine: 100, rain: 50, snow: 50, storm: 0, blizzard: 0}

# The percentage of tactical factors that each terrain leaves.
cover: {forest: 50, jungle: 50, swamp: 50}

# The range that each sea box takes, from box 0 up.
sea-boxes: [0, 1, 3, 6, 10]

# Each side rolls 2d10 and adds its advantage in strength, up to `max-modifier` either way.
# `results` gives the lowest total for each result; below them all, a bomber gets through.
# After so many `rounds` the fighters are out of fuel, and every bomber that is left gets through.
air-to-air:
  max-modifier: 5
  rounds: 6
  results: {miss: 8, abort: 11, aimed-abort: 13, kill: 15, aimed-kill: 17}

# Flak rolls dice that read 0 to 9, and adds up the `best` or the `worst` few for its points.
# `crowds`: each of these numbers of bombers gives the gunners one more column.
# `factory`: the flak of each factory against strategic bombing.
anti-air:
  destroy: 10
  abort: 5
  crowds: [3, 6]
  factory: 2
  columns:
    - {factors: 1, dice: 8, worst: 1}
    - {factors: 3, dice: 5, worst: 1}
    - {factors: 5, dice: 3, worst: 1}
    - {factors: 8, dice: 2, worst: 1}
    - {factors: 12, dice: 1, best: 1}
    - {factors: 17, dice: 3, worst: 2}
    - {factors: 23, dice: 2, best: 2}
    - {factors: 30, dice: 3, best: 2}
    - {factors: 40, dice: 3, best: 3}
    - {factors: 55, dice: 4, best: 3}
    - {factors: 75, dice: 4, best: 4}

# Points of damage by factors, for rolls of 1 to 11. A raid that meets no fighter adds `unopposed`.
# Each star may do lasting harm under a rule that says so.
strategic-bombing:
  unopposed: 1
  columns:
    - {factors: 1, rolls: "0 0 0 0 0 0 0 0 1 1 1"}
    - {factors: 3, rolls: "0 0 0 0 0 0 1 1 1 1 1"}
    - {factors: 5, rolls: "0 0 0 0 1 1 1 1 1 2 2"}
    - {factors: 8, rolls: "0 0 1 1 1 1 1 2 2 2 2*"}
    - {factors: 12, rolls: "0 1 1 1 1 2 2 2 2 3* 3*"}
    - {factors: 17, rolls: "1 1 1 2 2 2 3 3 3* 3* 4*"}
    - {factors: 24, rolls: "1 2 2 2 3 3 3* 4* 4* 4* 5**"}
    - {factors: 32, rolls: "2 2 3 3 3* 4* 4* 4* 5* 5** 6**"}
