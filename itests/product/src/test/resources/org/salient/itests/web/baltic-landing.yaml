title: Baltic landing
description: A squadron clears the way for the marines.
start: 1941-07
turns: 3
seats:
  - {id: germany, title: Germany, side: axis}
  - {id: ussr, title: USSR, side: allies}
control:
  ussr: {conquered: [Latvia]}
wars:
  - [germany, ussr]
initiative: {first: axis}
weather: fine
force-pools: no
units:
  - {id: thunder, name: Thunder, power: germany, type: battleship, strength: 9, defence: 2, move: 6, range: 4, at: Kiel}
  - {id: tortoise, name: Tortoise, power: germany, type: cruiser, strength: 1, defence: 7, move: 2, range: 2, at: Kiel}
  - {id: ferry, name: Ferry, power: germany, type: amphibious, move: 5, range: 4, at: Kiel}
  - {id: raiders, name: Raiders, power: germany, type: marine, size: corps, strength: 20, move: 3, at: Kiel}
  - {id: picket, name: Picket, power: ussr, type: cruiser, strength: 2, defence: 8, move: 5, range: 3, at: Baltic Sea, box: 1}
  - {id: sentry, name: Sentry, power: ussr, type: cruiser, strength: 1, defence: 8, move: 5, range: 3, at: Baltic Sea, box: 1}
victory:
  objectives: [Riga, Minsk]
