# What the worth of a place is multiplied by.
objectives:
  Tokyo: 2
  Palembang: 12
  Balikpapan: 30
  Tarakan: 25
  Miri: 6
  Singapore: 1.3
  Manila: 1.3
  Truk: 1.3
  Rabaul: 1.2

# What clearing any hex of a country is worth besides.
offensives: {China: 4, Malaya: 8, Philippines: 8, Burma: 4}

dials:
  superiority: 0.9
  sea-priority: 4
  sea-caution: 0.8
  invasions: 6
  invasion-chance: 0.6
  raiding: 0.7
  escorting: 0.7

politics:
  # It strikes south when its oil is cut off, or when the USA looks like coming in anyway.
  wars:
    - {target: commonwealth, when: {any: [{option: oil-embargo}, {conquered: United Kingdom}]}, fleet: 0.4, landings: 2}
    - {target: commonwealth, entry: 42, fleet: 0.4, landings: 2}
    - {target: netherlands, when: {at-war: commonwealth}}
    - {target: france, when: {at-war: commonwealth}}
    - {target: usa, when: {at-war: commonwealth}, entry: 30, fleet: 0.5}
    - {target: ussr, when: {holds: [Moscow, Leningrad]}, odds: 1.5}
  guards:
    - {target: ussr, odds: 0.4, focus: Harbin}
  acts:
    pact:ussr: {conquered: France, not: {holds: Moscow}}

# The weight of each type or class of unit in what it builds.
builds: {infantry: 12, marine: 16, garrison: 2, militia: 1, armour: 1, mechanised: 1, fighter: 14,
         bomber: 3, naval-bomber: 12, carrier: 14, transport: 14, amphibious: 14, submarine: 3, ship: 2}
