extends: scenarios/global-war
title: Fascist Tide
description: >
  September 1939: the whole war in Europe, Africa and the Atlantic, for six powers. Japan and China
  take no part.

seats:
  - {id: germany, title: Germany, side: axis}
  - {id: italy, title: Italy, side: axis}
  - {id: commonwealth, title: Commonwealth, side: allies}
  - {id: france, title: France, side: allies}
  - {id: usa, title: USA, side: allies}
  - {id: ussr, title: USSR, side: allies}

control: {japan: null}
wars:
  - [germany, commonwealth]
  - [germany, france]

units: setups/1939-europe

# The fleets that lie in the Pacific stay there.
force-pools:
  without:
    - countries: [USA, United Kingdom, Australia, New Zealand, France, USSR]
      types: [battleship, carrier, cruiser, submarine]
      before: 1940
    - {countries: [Philippines, Burma, Malaya, Sarawak, Papua, New Guinea, Fiji, French Indochina]}

free-setup:
  powers: [usa, ussr, italy, france, commonwealth, germany]

victory:
  objectives: [London, Birmingham, Paris, Marseille, Antwerp, Amsterdam, Berlin, Essen, Kiel, Munich,
               Vienna, Prague, Warsaw, Budapest, Belgrade, Ploesti, Athens, Istanbul, Rome, Milan,
               Madrid, Lisbon, Gibraltar, Oslo, Stockholm, Helsinki, Riga, Leningrad, Moscow, Kiev,
               Kharkov, Sevastopol, Rostov, Stalingrad, Baku, Sverdlovsk, Malta, Tunis, Suez, Dakar,
               Aden, Baghdad, Tehran]
  bids: {axis: 16, allies: 23}
  outright: {axis: 32, allies: 38}

modules:
  economy:
    share: {usa: 60, commonwealth: 90}
    convoys: {japan: null, usa: 8}
  politics:
    off-limits: [Japan, China, Manchukuo, Siam, Netherlands East Indies, Tibet]
  study: {oil: null}
