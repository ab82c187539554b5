# What the worth of a place is multiplied by.
objectives:
  Rome: 2
  Suez: 1.5
  Malta: 1.3
  Tripoli: 3
  Tobruk: 2

dials:
  superiority: 1.2
  sea-caution: 1.3
  fleet-in-being: 0.1
  invasions: 1

# The powers on whose land it will fight.
aids: [germany]
