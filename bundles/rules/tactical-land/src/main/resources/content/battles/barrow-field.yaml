kind: land
title: The barrow field
about: >
  Pikes, bows and knights against the walking dead and their trolls. The profiles are written on a
  tabletop scale of 1 to 10. It shows fear, stupidity, crowds and queued orders.
field:
  size: [2200, 1500]
  weather: rain
  terrain:
    - {type: hill, at: [1100, 1180], size: [900, 380]}
    - {type: woods, at: [300, 800], size: [420, 560]}
    - {type: marsh, at: [1750, 500], size: [420, 300]}
profiles:
  pikemen: {scale: 10, M: 3, WS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5}
  archers: {like: pikemen, scale: 10, WS: 2, BS: 3, range: 450}
  knights:
    {like: pikemen, scale: 10, M: 6, WS: 5, S: 5, T: 5, A: 2, ferociousness: 6, shape: cavalry,
     men: 40, worth: 2.5}
  skeletons:
    {scale: 10, M: 3, WS: 2, S: 3, T: 3, W: 1, I: 1, A: 1, fearsomeness: 5, steadfastness: 10,
     flocking: mill}
  trolls:
    {scale: 10, M: 4, WS: 3, S: 7, T: 6, W: 4, I: 1, A: 4, fearsomeness: 7, stupidity: 9,
     men: 20, worth: 6}
attacker:
  name: The barrow host
  breaks: 25
  regiments:
    - {id: dead, name: Skeletons, like: skeletons, count: 8, at: [1050, 330]}
    - {id: trolls, name: Trolls, like: trolls, count: 2, at: [1050, 170]}
defender:
  name: The margrave's levy
  regiments:
    - {id: pikes, name: Pikemen, like: pikemen, count: 4, at: [1100, 1060]}
    - {id: bows, name: Archers, like: archers, count: 2, at: [1100, 1200]}
    - id: knights
      name: Knights
      like: knights
      at: [1800, 1200]
      orders:
        - move-to 1900,800
        - then charge dead-8
        - then attack-at-will continuous
