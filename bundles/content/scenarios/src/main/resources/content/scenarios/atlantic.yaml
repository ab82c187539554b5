title: Battle of the Atlantic
description: >
  September 1942: the wolf packs are at their strongest, and Britain lives on what its convoys bring
  from the Americas, the Cape, India and Australia. A year of submarines and escorts, best played
  with Convoys in Flames.
start: 1942-09
turns: 6
focus: [Halifax, Reykjavik, Trondheim, Gibraltar]

seats:
  - {id: germany, title: Germany, side: axis}
  - {id: commonwealth, title: Commonwealth, side: allies}
  - {id: usa, title: USA, side: allies}

control:
  germany:
    aligned: [Slovakia, Hungary, Romania, Bulgaria, Finland]
    conquered: [Poland, Danzig, Denmark, Norway, Netherlands, Belgium, Luxembourg, France,
                Yugoslavia, Greece]
  commonwealth:
    aligned: [Egypt, Iceland, Faroe Islands, Netherlands Antilles, Madagascar]
    neutral: [Burma, Malaya, Sarawak, Brunei, North Borneo, Hong Kong, New Guinea]
  usa:
    aligned: [Greenland]
    neutral: [Philippines, Guam]

wars:
  - [germany, commonwealth]
  - [germany, usa]
initiative: {favours: axis, box: 1, first: axis}

units: setups/atlantic
force-pools: no

# No ground changes hands: the Allies score what the Commonwealth's factories make.
victory:
  objectives: []
  production: {commonwealth: 1}
  losses: {convoy: 1, submarine: 3, carrier: 4, battleship: 4, warship: 2}
  bids: {allies: 40}

modules:
  economy:
    share: {germany: 25, commonwealth: 35, usa: 10}
