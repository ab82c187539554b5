kind: naval
title: A strait in the missile age
about: >
  Frigates force a mined strait against missile boats, jets, a submarine and a coast battery, while
  an airliner crosses overhead. It uses the terms that the 1940s have no need of.
sea:
  size: [70000, 40000]
  tick: 2
  minutes: 20
  layer: 80
  land: [{at: [42000, 38000], size: [34000, 12000]}]
attacker:
  name: Frigate Group
  platforms:
    - {id: frigate, name: Frigate, type: frigate, count: 4, columns: 2, spacing: 2500, at: [18000, 19000], course: 90}
    - {id: raft, name: Airman in a raft, type: pilot, at: [21000, 16500]}
defender:
  name: Coast Command
  platforms:
    - {id: boat, name: Missile boat, type: missile-boat, count: 3, columns: 3, spacing: 3000, at: [54000, 20000], course: 270}
    - {id: jet, name: Jet, type: jet, count: 2, at: [67000, 8000], course: 285, goal: [30000, 16000], patrol: 8000}
    - {id: sub, name: Submarine, type: attack-submarine, at: [27000, 14000], course: 300}
    - {id: battery, name: Coast battery, type: battery, at: [34000, 33800]}
    - {id: mine, name: Mine, type: mine, count: 5, columns: 5, spacing: 700, at: [24000, 19500], course: 90}
    - {id: airliner, name: Airliner, type: airliner, at: [30000, 1000], course: 10, stranger: true}
