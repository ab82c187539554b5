title: Global War
description: >
  September 1939: Germany invades Poland, and Britain and France go to war. Japan is deep in China;
  Italy, the USSR and the USA wait. The whole war, on the whole map, for eight powers.
start: 1939-09
turns: 36
focus: [London, Berlin, Warsaw, Rome]

seats:
  - {id: germany, title: Germany, side: axis}
  - {id: italy, title: Italy, side: axis}
  - {id: japan, title: Japan, side: axis}
  - {id: commonwealth, title: Commonwealth, side: allies}
  - {id: france, title: France, side: allies}
  - {id: usa, title: USA, side: allies}
  - {id: ussr, title: USSR, side: allies}
  - {id: china, title: China, side: allies}

control:
  germany: {aligned: [Slovakia]}
  japan: {regions: [Occupied China, Mengjiang]}
  commonwealth: {aligned: [Poland, Danzig, Egypt]}
  ussr: {aligned: [Mongolia, Tannu Tuva]}

wars:
  - [germany, commonwealth]
  - [germany, france]
  - [japan, china]
surprise: {poland: germany, danzig: germany}
initiative: {favours: axis, box: 3, first: axis}
weather: fine

units: [setups/1939-europe, setups/1939-pacific]

free-setup:
  powers: [usa, ussr, china, italy, france, commonwealth, japan, germany]
  territories:
    - Italian East Africa
    - French North Africa
    - French West Africa
    - French Levant
    - [Germany, Bohemia-Moravia, Slovakia]
    - [Manchukuo, Kwantung, Korea]
    - [Egypt, Palestine, Transjordan]

victory:
  bids: {axis: 26, allies: 42}
  outright: {axis: 48, allies: 64}

modules:
  economy:
    convoys: {commonwealth: 75, japan: 20, usa: 15, france: 10, italy: 5, germany: 4, ussr: 3}
  politics:
    pacts:
      - {powers: [germany, ussr], signed: 1939-08}
    us-entry:
      entry: {europe: 2, pacific: 1}
  # What `salient study --self` looks for. No rule or AI reads it.
  study:
    poland: {title: Poland falls in 1939, power: germany, when: {conquered: Poland},
             until: 1939-11, share: 90}
    france: {title: France falls by the end of 1941, power: germany, when: {conquered: France},
             until: 1941-11, share: 70}
    east: {title: Germany and the USSR are at war by the end of 1942, power: germany,
           when: {at-war: ussr}, until: 1942-11, share: 70}
    usa: {title: The USA enters in 1941-43, power: usa, when: {belligerent: yes},
          from: 1941-01, until: 1943-11, share: 80}
    oil:
      title: Japan takes the oil of the East Indies
      power: japan
      when: {holds: Palembang, any: [{holds: Balikpapan}, {holds: Tarakan}]}
      share: 60
    landing:
      title: The western Allies land on the European mainland
      landing:
        by: [commonwealth, usa, france]
        in: [France, Belgium, Netherlands, Germany, Denmark, Norway, Poland, Italy, Yugoslavia,
             Albania, Greece, Spain, Portugal]
        overland: Berlin
      share: 60
