# A raid reads the last row that its strategic factors reach, and rolls a die along it.
# 0 is no effect. 1 leaves every land unit in the hex spent; 2 also destroys one, and 3 two.
results:
  3:  [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
  6:  [0, 0, 0, 0, 0, 0, 0, 1, 1, 2]
  10: [0, 0, 0, 0, 0, 1, 1, 1, 2, 2]
  15: [0, 0, 0, 1, 1, 1, 1, 2, 2, 2]
  21: [0, 0, 1, 1, 1, 2, 2, 2, 2, 3]
  28: [0, 1, 1, 1, 2, 2, 2, 2, 3, 3]
  36: [1, 1, 1, 2, 2, 2, 2, 3, 3, 3]

# Factors are halved against a city or any of these.
cover: [forest, jungle, swamp, mountain, desert-mountain]

# For AIs, in build points.
advice:
  spent: 0.25     # each point of strength that is hit next to the raiders' troops
  tactical: 0.2   # each tactical factor that is kept from a ground strike,
  strategic: 0.07 # or each strategic one that is kept from industry, if that is more
