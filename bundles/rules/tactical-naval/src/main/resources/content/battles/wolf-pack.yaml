kind: naval
title: A convoy and a wolf pack
about: >
  Twelve merchant ships and four escorts sail into a line of submarines. An escort that stays over a
  contact keeps it under the layer, where it cannot see to shoot.
sea: {size: [30000, 16000], weather: rain, layer: 60, minutes: 60}
attacker:
  name: The pack
  platforms:
    - {id: north, name: North boat, type: submarine, at: [13000, 11000], course: 230}
    - {id: centre, name: Centre boat, type: submarine, at: [15500, 8300], course: 270}
    - {id: south, name: South boat, type: submarine, at: [14000, 4800], course: 310}
defender:
  name: The convoy
  platforms:
    - {id: ship, name: Freighter, type: merchant, count: 12, columns: 4, at: [6500, 8000], course: 90}
    - {id: leader, name: Escort leader, type: destroyer, at: [8800, 8000], course: 90, speed: 9}
    - {id: wing, name: Wing corvette, type: corvette, count: 2, columns: 2, spacing: 5400, at: [7000, 8000], course: 90, speed: 9}
    - {id: rear, name: Rear corvette, type: corvette, at: [3200, 8000], course: 90, speed: 9}
