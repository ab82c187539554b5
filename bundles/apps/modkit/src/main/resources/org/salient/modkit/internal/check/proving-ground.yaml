# Few units, so that many games are quick, but some of every arm, in reach of each other.
title: Proving ground
start: 1941-07
turns: 8
seats:
  - {id: germany, title: Germany, side: axis}
  - {id: ussr, title: USSR, side: allies}
  - {id: commonwealth, title: Commonwealth, side: allies}
control:
  germany: {conquered: [Poland, Denmark, Netherlands]}
wars:
  - [germany, ussr]
  - [germany, commonwealth]
units:
  - {id: ger-guderian, at: facing Minsk}
  - {id: panzers, count: 2, power: germany, type: armour, size: corps, strength: 9, move: 6, at: facing Minsk}
  - {id: korps, count: 4, power: germany, type: infantry, size: corps, strength: 7, move: 4, at: facing Minsk}
  - {id: jaeger, power: germany, type: infantry, size: division, strength: 2, move: 4, at: Kiel}
  - {id: jagd, power: germany, model: Bf 109E, at: near Warsaw}
  - {id: stuka, power: germany, model: Ju 87B, at: near Warsaw}
  - {id: kampf, power: germany, model: He 111H, at: near Amsterdam}
  - {id: ger-bismarck, at: Kiel}
  - {id: ger-emden, at: Kiel}
  - {id: u-boats, count: 2, power: germany, model: Type VIIC, at: Kiel}
  - {id: ore, count: 2, power: germany, model: convoy, at: Baltic Sea, box: 0}
  - {id: army, count: 6, power: ussr, type: infantry, size: army, strength: 4, move: 3, at: screening Warsaw}
  - {id: sov-13th-army, at: Minsk}
  - {id: vvs, power: ussr, model: I-16, at: Minsk}
  - {id: workers, power: ussr, type: militia, size: corps, strength: 2, move: 2, at: reserve}
  - {id: marines, power: commonwealth, type: infantry, size: division, strength: 2, move: 4, at: London}
  - {id: bombers, power: commonwealth, model: Wellington, at: London}
  - {id: brit-hood, at: London}
  - {id: brit-ark-royal, at: London}
  - {id: grain, count: 2, power: commonwealth, model: convoy, at: North Sea, box: 0}
victory:
  objectives: [Minsk, Warsaw]
