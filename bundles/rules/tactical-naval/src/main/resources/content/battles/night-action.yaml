kind: naval
title: A night action
about: >
  Cruisers run down the sound by night to reach the transports, and catch the covering force half
  asleep. Its destroyers have torpedoes: send them in before the cruisers are lost.
sea: {size: [36000, 24000], night: true, minutes: 50}
attacker:
  name: Striking Force
  platforms:
    - {id: heavy, name: Heavy cruiser, type: cruiser, count: 3, at: [9000, 16000], course: 105, speed: 26}
    - {id: van, name: Van destroyer, type: destroyer, count: 2, at: [11000, 17200], course: 105, speed: 26}
defender:
  name: Covering Force
  surprised: 540
  platforms:
    - {id: guard, name: Guard cruiser, type: cruiser, count: 3, at: [24000, 11000], course: 320, speed: 12}
    - {id: picket, name: Picket, type: destroyer, count: 3, at: [23000, 15000], course: 250, speed: 12}
    - {id: transport, name: Transport, type: merchant, count: 4, columns: 2, at: [29000, 8000], course: 90, speed: 0}
