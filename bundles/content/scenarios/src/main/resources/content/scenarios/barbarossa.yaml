title: Barbarossa
description: >
  June 1941: Germany and its allies fall on the Soviet Union. The Axis has one summer to wreck the
  Red Army and take the cities of the west, before mud, snow and fresh Soviet armies turn the tide.
  A good first game.
start: 1941-05
turns: 5
focus: [Warsaw, Leningrad, Moscow, Rostov, Bucharest]

seats:
  - {id: germany, title: Germany, side: axis}
  - {id: ussr, title: USSR, side: allies}

control:
  germany:
    aligned: [Finland, Romania, Hungary, Slovakia, Bulgaria]
    conquered: [Poland, Danzig, Bohemia-Moravia, Denmark, Norway, Netherlands, Belgium, Luxembourg,
                France, Yugoslavia, Greece]
  ussr:
    aligned: [Mongolia, Tannu Tuva]
    conquered: [Estonia, Latvia, Lithuania]
    regions: [Eastern Poland, Bessarabia, Finnish Borderlands]

wars:
  - [germany, ussr]
surprise: {ussr: germany}
initiative: {favours: axis, box: 3, first: axis}
weather: fine

units:
  - setups/barbarossa
  - setups/barbarossa-air-and-sea
  - {id: ita-csir, name: Italian Expeditionary Corps, power: germany, country: Italy,
     type: motorised, size: corps, strength: 4, move: 4, arrives: 1941-07, at: Budapest}

# Germany's fleet and its long-range aircraft are busy elsewhere.
force-pools:
  without:
    - {kinds: naval}
    - {kinds: air, before: 1941}
    - {countries: Germany, types: [heavy-bomber, naval-bomber]}

victory:
  objectives: [Königsberg, Warsaw, Ploesti, Helsinki,
               Riga, Tallinn, Minsk, Lwów, Odessa, Kiev, Smolensk, Dnepropetrovsk,
               Kharkov, Kursk, Stalino, Sevastopol, Rostov, Leningrad, Kalinin, Moscow, Tula,
               Voronezh, Stalingrad, Gorky, Murmansk]
  bids: {axis: 14, allies: 10}
  outright: {axis: 22, allies: 24}

# The reinforcements above are most of what industry sends to this front.
modules:
  economy:
    share: {germany: 30, ussr: 25}
