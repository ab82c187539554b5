scenarios/uneasy-peace:
  title: Uneasy peace
  description: Five powers with chits to hide, and one convoy chain.
  start: 1940-01
  turns: 3
  seats:
    - {id: germany, title: Germany, side: axis}
    - {id: japan, title: Japan, side: axis}
    - {id: commonwealth, title: Commonwealth, side: allies}
    - {id: usa, title: USA, side: allies}
    - {id: ussr, title: USSR, side: allies}
  wars:
    - [germany, commonwealth]
  units:
    - {id: coast, name: Convoy, power: commonwealth, type: convoy, move: 3, at: Grand Banks, box: 0}
    - {id: ocean, name: Convoy, power: commonwealth, type: convoy, move: 3, at: North Atlantic, box: 0}
    - {id: home, name: Convoy, power: commonwealth, type: convoy, move: 3, at: Faeroes Gap, box: 0}
  victory:
    objectives: [London, Berlin]
  modules:
    politics:
      pacts:
        - {powers: [germany, ussr], signed: 1939-08}
      us-entry:
        entry: {europe: 2, pacific: 1}
