build:
  cost: 3
  turns: 1
  text: Halves attacks on one hex from the sides that you choose.

sides: 3     # that a fort faces; the whole coast counts as one
divisor: 2   # of an attack across one
most: 8      # that a power can have at once

# AIs fortify an objective or a city with factories, if the enemy's land units within `radius`
# hexes have at least this strength, and this percentage of their own side's.
advice:
  radius: 6
  strength: 15
  odds: 120
