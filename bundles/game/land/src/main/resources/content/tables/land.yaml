# What terrain, hexsides and weather do to land units. The manual says which values are ours.

# foot, motorised: the cost to enter; with none, the terrain is impassable.
# defence: multiplies the defenders. shift: columns for the attacker. supply: hexes it counts as.
# open: armour may choose the table. overrun: defenders can be overrun.
# specialists: other values for units with a trait. frozen: the terrain it becomes in a frost.
terrain:
  clear: {foot: 1, motorised: 1, open: true, overrun: true}
  desert: {foot: 1, motorised: 2, supply: 2, open: true, overrun: true}
  forest: {foot: 1, motorised: 2, open: true}
  jungle: {foot: 2, motorised: 4, shift: -1}
  mountain:
    {foot: 2, motorised: 3, defence: 2, specialists: {mountain: {cost: 1, defence: 3}}}
  desert-mountain:
    {foot: 2, motorised: 3, defence: 2, supply: 2, specialists: {mountain: {cost: 1, defence: 3}}}
  swamp: {foot: 2, motorised: 4, defence: 2, frozen: forest}
  tundra: {foot: 2, motorised: 3}
  ice: {}
  qattara: {}
  lake: {}
  sea: {}

# divisor: divides an attack across the side. cost: added to a move across it.
# only: the trait that a unit needs to cross; such a side also stops supply and zones of control.
# stops-zoc: no zone of control reaches in. surprise: no help to a surprised defender.
# freezes: gone in a frost. unhindered: a trait that ignores the divisor.
hexsides:
  river: {divisor: 2, surprise: true, unhindered: marine}
  canal: {divisor: 2, surprise: true, unhindered: marine}
  strait: {divisor: 2, cost: 1, unhindered: marine}
  fort: {divisor: 2, stops-zoc: true}
  improved-fort: {divisor: 3, stops-zoc: true}
  alpine: {divisor: 2, cost: 1, only: mountain}
  lake: {divisor: 2, cost: 1, only: marine, freezes: true}
  sea: {divisor: 2, cost: 1, only: marine}

# cost: multiplies movement costs. supply: the length of a supply path. shift: columns.
# frost: freezes swamps and lake hexsides, and winterised attackers lose one column fewer.
weather:
  fine: {cost: 1, supply: 4, shift: 0}
  rain: {cost: 2, supply: 2, shift: -1}
  storm: {cost: 2, supply: 2, shift: -2}
  snow: {cost: 1, supply: 3, shift: -2, frost: true}
  blizzard: {cost: 2, supply: 2, shift: -3, frost: true}

# Units of any size in a hex, and the further small ones.
stacking: {units: 2, small: 1}

# The odds that an overrun needs, and what it multiplies the cost of the hex by.
overrun: {odds: 7, cost: 2}

# What a unit that is both spent and out of supply defends with.
cut-off: {strength: 1, elite-corps: 3}

# An HQ's points to ready a unit: in the action that matches its kind, and in any other.
reorganisation: {matching: 1, other: 2}
