# What the worth of a place is multiplied by.
objectives:
  Tokyo: 2
  Palembang: 1.2
  Miri: 0.4
  Yenangyaung: 0.4
  Singapore: 1.3
  Manila: 1.3
  Shanghai: 2
  Peking: 2
  Nanking: 4
  Hankow: 3
  Canton: 3
  Chungking: 0.5
  Lanchow: 0.3
  Yenan: 0.2
  Truk: 1.3
  Rabaul: 1.2

# What clearing any hex of a country is worth besides.
offensives: {Malaya: 8, Philippines: 8, Hong Kong: 8, Burma: 2}

dials:
  superiority: 1.3
  fortress: 5
  rear-guard: 0.3
  loss-aversion: 1.3
  garrison: 0.4
  oil-worth: 40
  sea-priority: 4
  sea-caution: 0.8
  invasions: 5
  sideshow: 0.4
  raiding: 0.7
  escorting: 0.7

politics:
  # It strikes south when its oil is cut off, or when the USA looks like coming in anyway.
  wars:
    - &embargo {target: commonwealth, fleet: 0.4, landings: 2,
                prepare: {option: export-controls},
                when: {any: [{option: oil-embargo}, {conquered: United Kingdom}, {at-war: usa}]}}
    - {target: commonwealth, entry: 55, fleet: 0.4, landings: 2}
    - {target: netherlands, when: {at-war: commonwealth}}
    - {target: france, when: {at-war: commonwealth}}
    - {target: usa, when: {at-war: commonwealth}, entry: 30, fleet: 0.5}
  guards:
    - {target: ussr, odds: 0.4, focus: Harbin}
  acts:
    pact:ussr: {conquered: France, not: {holds: Moscow}}

# The weight of each type or class of unit in what it builds.
builds: {infantry: 14, marine: 8, garrison: 4, militia: 2, armour: 1, mechanised: 1, fighter: 10,
         bomber: 3, naval-bomber: 8, carrier: 10, transport: 6, amphibious: 6, submarine: 2, ship: 1}

# Each plan is laid over all that stands above. japan.strategy chooses between them.
plan: china
plans:
  china:
    dials: {sideshow: 1, superiority: 1.7}
  # China is only held, and the troops and the money go to the landings.
  south:
    objectives: {Chungking: 0.2, Lanchow: 0.2, Batavia: 1.5}
    offensives: {Netherlands East Indies: 10}
    builds: {infantry: 24, marine: 20, garrison: 4, militia: 2, fighter: 4, bomber: 1,
             naval-bomber: 4, carrier: 4, transport: 10, amphibious: 12}
  perimeter:
    objectives: {Truk: 2, Kwajalein: 1.5, Saigon: 1.5}
    builds: {marine: 2, garrison: 8, militia: 4, fighter: 14, naval-bomber: 14, amphibious: 1}
  # The army comes home from the far fronts, and the yards make way for the barracks.
  homeland:
    objectives: {Tokyo: 4, Osaka: 2}
    offensives: {Malaya: 0, Philippines: 0, Burma: 0}
    evacuates: [Burma, Siam]
    dials: {invasions: 0, beach-guard: 0.5, coast-guard: 0.25}
    builds: {infantry: 30, militia: 20, garrison: 10, marine: 1, carrier: 1, amphibious: 0, ship: 0.2}
  north:
    politics:
      wars: [{target: ussr, odds: 1.5, focus: Harbin}, *embargo]
    objectives: {Vladivostok: 2}
    builds: {infantry: 25, armour: 6, mechanised: 5, bomber: 8, marine: 2, amphibious: 1}
