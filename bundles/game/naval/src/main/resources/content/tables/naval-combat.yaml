# A salvo is read on the ladder of results. Its rung is the column of its factors (the first is 0),
# plus one for each size of target that is reached, plus surprise shifts, plus the luck of a d10.

# The fewest factors of each column.
columns:
  surface: [1, 3, 5, 8, 12, 17, 23, 30, 38, 47, 57]
  naval-air: [1, 2, 3, 4, 6, 8, 11, 14, 18, 23, 29]
  submarine: [1, 2, 3, 5, 7, 10, 13, 17, 22, 28]
  asw: [1, 3, 5, 8, 12, 17, 23, 30]
  anti-air: [2, 5, 9, 14, 20, 27, 35, 44]
sizes: [3, 6, 10]
# A few factors can do only so much: size and surprise add at most the column plus this.
most-gain: 2
luck: [-2, -1, -1, 0, 0, 0, 0, 1, 1, 2]

# X is a sinking hit, D a damaging hit and A an abort.
ladder:
  - "-"
  - A
  - D
  - D A
  - X A
  - X D
  - X D 2A
  - 2X D A
  - 2X 2D A
  - 3X 2D A
  - 3X 3D 2A
  - 4X 3D 2A
  - 5X 3D 3A
  - 6X 4D 3A

# Anti-air fire scores its column plus luck. So many points shoot down a bomber, and each point left
# over takes away one factor.
flak-per-kill: 6
