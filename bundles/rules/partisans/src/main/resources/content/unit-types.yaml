partisan:
  name: Partisans
  kind: land
  traits: [partisan, irregular]
  symbol: partisan
  description: Irregulars who live off the land, and cut the occupier's railways.
