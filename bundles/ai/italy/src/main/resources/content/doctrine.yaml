# What the worth of a place is multiplied by.
objectives:
  Rome: 2
  Suez: 1.5
  Malta: 1.3
  Tripoli: 3
  Tobruk: 2

dials:
  superiority: 1.2
