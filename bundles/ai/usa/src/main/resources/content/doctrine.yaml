# What the worth of a place is multiplied by.
objectives:
  Pearl Harbor: 2
  Panama City: 1.5
  Manila: 1.2
  Casablanca: 3
  Oran: 3
  Cherbourg: 4
  Paris: 1.3

dials:
  superiority: 1.1
  sea-priority: 2
  invasions: 4
  invasion-chance: 0.7
  raiding: 1.2

# The powers on whose land it will fight.
aids: [commonwealth, france]

politics:
  wars:
    - {target: germany, chance: 0.5}
    - {target: japan, chance: 0.5}
    - {target: italy, when: {at-war: germany}}
