title: Clash
description: A few corps on the Bug.
start: 1941-07
turns: 1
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
  - {id: rearguard, power: germany, type: infantry, size: corps, strength: 8, move: 4, at: Warsaw}
  - {id: anvil, power: ussr, type: infantry, size: corps, strength: 3, move: 3, at: Brest-Litovsk}
  - {id: reserve, power: ussr, type: infantry, size: corps, strength: 5, move: 3, at: Minsk}
victory:
  objectives: [Warsaw, Brest-Litovsk, Minsk, Lvov]
