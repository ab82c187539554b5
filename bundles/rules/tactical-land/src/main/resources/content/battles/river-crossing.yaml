kind: land
title: The river crossing
about: >
  A corps must force a river and take the town beyond. Its plan is a frontal advance. The ford in
  the east is unguarded: send the tanks over it and into the defenders' flank.
field:
  size: [3000, 2000]
  terrain:
    - {type: woods, at: [420, 620], size: [620, 460]}
    - {type: woods, at: [2500, 1680], size: [700, 380]}
    - {type: hill, at: [760, 1600], size: [760, 440]}
    - {type: marsh, at: [330, 1020], size: [560, 300]}
    - {type: rough, at: [2050, 640], size: [520, 260]}
    - {type: water, at: [1100, 1050], size: [2200, 80], box: true}
    - {type: water, at: [2760, 1050], size: [480, 80], box: true}
    - {type: rough, at: [2360, 1050], size: [320, 80], box: true}
    - {type: town, at: [1500, 1480], size: [520, 340], box: true}
attacker:
  name: Blue Corps
  regiments:
    - {id: rifles, name: Rifles, count: 7, at: [1400, 520]}
    - {id: tanks, name: Tanks, like: armour, count: 2, at: [2250, 420]}
    - {id: guns, name: Field guns, like: artillery, count: 2, at: [1250, 280]}
    - {id: staff, name: Corps staff, like: headquarters, at: [1600, 330]}
defender:
  name: Red Division
  regiments:
    - {id: line, name: Fusiliers, count: 5, at: [1450, 1340]}
    - {id: levy, name: Town levy, like: militia, at: [1500, 1540]}
    - {id: battery, name: Hill battery, like: artillery, at: [800, 1620]}
    - id: hussars
      name: Hussars
      like: cavalry
      at: [2450, 1680]
      inactive: true
      orders: [hold-pursue, attack-at-will continuous]
