title: Guadalcanal
description: >
  May 1942: Japan has won its empire and reaches for Port Moresby, the Solomons and Midway. Four
  American carriers stand in the way, and the Marines are coming. A short game of carriers, islands
  and few troops.
start: 1942-05
turns: 5
focus: [Truk, Port Moresby, Nouméa, Tarawa]

seats:
  - {id: japan, title: Japan, side: axis}
  - {id: usa, title: USA, side: allies}
  - {id: commonwealth, title: Australia and New Zealand, side: allies}

control:
  japan:
    aligned: [Siam]
    conquered: [Philippines, Guam, Hong Kong, French Indochina, Burma, Malaya, Sarawak, Brunei,
                North Borneo, Netherlands East Indies, Portuguese Timor, New Guinea]
    regions: [Occupied China, Mengjiang]
    hexes: [Wake, Makin, Tarawa, Tulagi]
  usa:
    aligned: [New Caledonia, French Oceania]

wars:
  - [japan, usa]
  - [japan, commonwealth]
initiative: {favours: axis, box: 2, first: axis}

units: setups/guadalcanal
force-pools: no

victory:
  objectives: [Truk, Kwajalein, Wake, Tarawa, Rabaul, Lae, Bougainville, Tulagi,
               Guadalcanal, Buna, Milne Bay, Port Moresby, Espiritu Santo, Nouméa, Suva, Midway]
  losses: {carrier: 1, battleship: 1}
  bids: {axis: 8, allies: 8}
  outright: {axis: 14, allies: 14}

modules:
  economy:
    lending: no
    share: {japan: 40, usa: 15, commonwealth: 15}
  convoys-in-flames:
    deploy: {cif-escort-1: Truk, cif-i-25: Kwajalein, cif-long-island: San Diego}
