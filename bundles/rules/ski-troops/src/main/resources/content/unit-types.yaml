ski:
  name: Ski troops
  kind: land
  traits: [infantry, ski]
  symbol: M0 0L30 20M30 0L0 20M11 19L18 13.5M19 19L12 13.5
  cost: 2
  turns: 2
  class: infantry
  description: Light infantry that is at its best in deep snow.
