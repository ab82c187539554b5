title: Day of Infamy
description: >
  December 1941: six Japanese carriers close on Hawaii, and the transports are at sea for Borneo and
  the Philippines. Japan must seize the oil of the Indies and hold it against all that America can
  build. The whole Pacific war, for four powers.
start: 1941-11
turns: 23
focus: [Tokyo, Singapore, Rabaul, Pearl Harbor]

seats:
  - {id: japan, title: Japan, side: axis}
  - {id: usa, title: USA, side: allies}
  - {id: commonwealth, title: Commonwealth, side: allies}
  - {id: china, title: China, side: allies}

control:
  japan:
    aligned: [Siam]
    conquered: [French Indochina, Kwangchowan]
    regions: [Occupied China, Mengjiang]
  commonwealth:
    aligned: [Netherlands East Indies, New Caledonia, Egypt]
  usa:
    aligned: [French Oceania]

wars:
  - [japan, usa]
  - [japan, commonwealth]
  - [japan, china]
surprise: {usa: japan, commonwealth: japan}
initiative: {favours: axis, box: 3, first: axis}
weather: fine

units: setups/1941-pacific

# Older ships are on the map, in the Atlantic or sunk, and Britain's own forces face Germany.
force-pools:
  without:
    - {types: [battleship, carrier], before: 1941}
    - {types: [cruiser, submarine], before: 1942}
    - {kinds: air, before: 1941}
    - {countries: [United Kingdom, Canada, South Africa], kinds: [land, air]}
    - {countries: United Kingdom, types: [battleship, carrier, cruiser, submarine]}
    - {types: territorial}

free-setup:
  powers: [china, japan]
  territories:
    - [Manchukuo, Kwantung, Korea]

victory:
  objectives: [Tokyo, Osaka, Peking, Shanghai, Saigon, Truk, Kwajalein, Saipan, Okinawa,
               Chungking, Lanchow, Hong Kong, Manila, Singapore, Batavia, Palembang, Rangoon,
               Calcutta, Delhi, Rabaul, Port Moresby, Sydney, Midway, Pearl Harbor]
  bids: {axis: 12, allies: 12}
  outright: {axis: 20, allies: 24}

modules:
  economy:
    share: {usa: 40, commonwealth: 25}
    convoys: {japan: 22, usa: 10, commonwealth: 30}
  politics:
    off-limits: [USSR, Mongolia, Tannu Tuva, Germany, Italy, France]
  convoys-in-flames:
    deploy: {cif-i-25: Kwajalein}
