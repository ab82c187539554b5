kind: naval
title: A carrier strike
about: >
  Two task forces have found each other, and both launch at once. Fighters circle their carrier,
  while the bombers fly to where the enemy was reported.
sea: {size: [90000, 50000], minutes: 35}
attacker:
  name: First Air Fleet
  platforms:
    - {id: first, name: Fleet carrier, type: fleet-carrier, count: 2, spacing: 2500, at: [16000, 22000], course: 20, strike: [74000, 24000]}
    - {id: first-screen, name: Fleet destroyer, type: destroyer, count: 2, columns: 2, spacing: 4000, at: [16500, 23500], course: 20, speed: 20}
defender:
  name: Task Force
  platforms:
    - {id: task, name: Task carrier, type: fleet-carrier, count: 2, spacing: 2500, at: [74000, 29000], course: 190, strike: [17000, 27000]}
    - {id: task-screen, name: Task cruiser, type: cruiser, count: 2, columns: 2, spacing: 3000, at: [73800, 27500], course: 190}
