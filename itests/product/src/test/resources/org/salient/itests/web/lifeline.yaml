title: Lifeline
description: Britain's factories, and two ways to them across the Atlantic.
start: 1941-07
turns: 3
seats:
  - {id: germany, title: Germany, side: axis}
  - {id: commonwealth, title: Commonwealth, side: allies}
wars:
  - [germany, commonwealth]
initiative: {first: axis}
weather: fine
units:
  - {id: coast, name: Convoy, power: commonwealth, type: convoy, move: 3, at: Grand Banks, box: 0, count: 2}
  - {id: ocean, name: Convoy, power: commonwealth, type: convoy, move: 3, at: North Atlantic, box: 0, count: 2}
  - {id: south, name: Convoy, power: commonwealth, type: convoy, move: 3, at: Bay of Biscay, box: 0, count: 2}
  - {id: north, name: Convoy, power: commonwealth, type: convoy, move: 3, at: Faeroes Gap, box: 0, count: 2}
victory:
  objectives: [London]
