# The oil that it takes to reorganise a unit, to the nearest 0.05. The first row that fits counts,
# and a unit that fits none needs no oil. A counter or a type may give its own `fuel`.
costs:
  - {traits: [hq, armour], oil: 0.6}
  - {traits: [hq], oil: 0.4}
  - {traits: [armour], oil: 0.2}
  - {traits: [mechanised], oil: 0.2}
  - {kind: air, most-turns: 2, oil: 0.1}
  - {kind: air, oil: 0.2}
  - {traits: [convoy], oil: 0.05}
  - {kind: naval, oil: 0.1}
# An oil that serves this much is used up, however the total rounds.
used-up-at: 0.6
