scenarios/outpost:
  title: Outpost
  start: 1941-07
  turns: 2
  seats:
    - {id: germany, title: Germany, side: axis}
    - {id: ussr, title: USSR, side: allies}
  control:
    germany: {conquered: [Poland]}
    ussr: {regions: [Eastern Poland]}
  wars:
    - [germany, ussr]
  initiative: {first: axis}
  weather: fine
  force-pools: no
  units:
    - {id: hammer, power: germany, type: infantry, size: corps, strength: 12, move: 4, at: facing Brest-Litovsk}
    - {id: stuka, power: germany, type: bomber, tactical: 4, air-to-air: 2, range: 6, at: Warsaw}
    - {id: guards, power: ussr, type: armour, size: corps, strength: 3, move: 5, cost: 6, at: Brest-Litovsk}
    - {id: rifles, power: ussr, type: infantry, size: corps, strength: 4, move: 3, cost: 3, at: Brest-Litovsk}
    - {id: militia, power: ussr, type: infantry, size: corps, strength: 2, move: 2, cost: 2, at: Minsk}
    - {id: mig, name: MiG-3, power: ussr, type: fighter, air-to-air: 5, range: 20, cost: 3, at: Minsk}
    - {id: rata, name: I-16, power: ussr, type: fighter, air-to-air: 3, range: 20, cost: 2, at: Minsk}
    - {id: picket, power: ussr, type: cruiser, strength: 2, defence: 8, move: 5, range: 3, at: Baltic Sea, box: 1}
    - {id: thunder, power: germany, type: battleship, strength: 9, defence: 2, move: 6, range: 4, at: Baltic Sea, box: 1}
  victory:
    objectives: [Minsk]
standing-orders/drill:
  salute:
    title: Saluting
    choices: {wave: Wave, ignore: Ignore}
    default: {rules: [{choices: [ignore]}]}
