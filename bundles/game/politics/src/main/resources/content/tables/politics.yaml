# The political rules that are particular to a country, and every number. docs/rules/politics.md
# explains the keys, and the words that conditions are written in.

pacts:
  ratio: 2
  border: 3
  # What the defender's garrison is multiplied by, in the years after the one of signing.
  wear: [2, 1, 0.5, 0.33, 0.25]
  garrison: {armour: 2, mechanised: 2, corps: 1, division: 0.5, air: 1}
  chits: [0, 1, 1, 1, 2, 2, 2, 3, 3, 4]
  draws: {germany: 2}
  # The chits that a claimant draws against the power that refuses it.
  grudge: 3
  offers: [[japan, ussr]]

peace-offers: [[japan, ussr], [germany, ussr], [italy, ussr], [japan, china]]

# A country that nobody protects gives in to this many times its army's strength on its borders.
overawe: 2

powers:
  china:
    declares: no
    redoubts: [Yenan]
    factions: {communist: Communist China}
  commonwealth:
    refuges: [Canada, Australia, South Africa, India, New Zealand]
  france:
    refuges: [Algeria, Senegal, Middle Congo, Syria, Madagascar, French Indochina, New Caledonia]
  italy:
    collapses:
      at-least: 3
      of: [{lost: Rome}, {lost: Tripoli}, {factory-lost: Italy}, {outnumbered: Italy}]

countries:
  poland: {protectors: [commonwealth]}
  netherlands: {protectors: [commonwealth, usa]}
  hungary:
    joins: [germany]
    when: {any: [{claimed: bessarabia}, {conquered: France}, {at-war: ussr}]}
    hint: Once Bessarabia is ceded, France has fallen, or Germany fights the USSR.
  romania:
    joins: [germany]
    when: {any: [{claimed: bessarabia}, {conquered: Yugoslavia}, {at-war: ussr}]}
    hint: Once Bessarabia is ceded, Yugoslavia has fallen, or Germany fights the USSR.
  bulgaria:
    joins: [germany, italy]
    when: {any: [{controls: Romania}, {controls: Greece}]}
    hint: Once the Axis controls Romania or Greece.
  finland:
    joins: [germany]
    when: {at-war: ussr, any: [{claimed: finnish-borderlands}, {holds: Leningrad}]}
    hint: In a war with the USSR, if it has lost its borderlands or Leningrad has fallen.
  spain:
    joins: [germany, italy]
    when: {holds: Gibraltar}
    hint: Once the Axis holds Gibraltar.
  turkey:
    joins: [germany]
    when: {at-least: 2, of: [{holds: Suez}, {holds: Baku}, {holds: Stalingrad}]}
    hint: Once the Axis holds two of Suez, Baku and Stalingrad.
  iraq:
    joins: [germany, italy]
    when: {holds: Suez}
    hint: Once the Axis holds Suez.
  siam:
    joins: [japan]
    when: {any: [{at-war: commonwealth}, {controls: French Indochina}]}
    hint: Once Japan fights the Commonwealth or controls Indochina.
  panama:
    joins: [usa]
    when: {option: hemisphere-defence}
    hint: With the entry option Hemisphere defence.
  cuba:
    joins: [usa]
    when: {option: hemisphere-defence}
    hint: With the entry option Hemisphere defence.
  mexico:
    joins: [usa]
    when: {belligerent: yes}
    hint: Once the USA is at war.
  brazil:
    joins: [usa]
    when: {at-war: germany}
    hint: Once the USA fights Germany.

claims:
  eastern-poland:
    name: Eastern Poland
    by: ussr
    regions: [Eastern Poland]
    when: {pact: germany, not: {neutral: Poland}}
    hint: While the pact with Germany stands and Poland is in the war or conquered.
  baltic-states:
    name: the Baltic states
    by: ussr
    countries: [Estonia, Latvia, Lithuania]
    when: {pact: germany, claimed: eastern-poland}
    hint: After Eastern Poland, while the pact with Germany stands.
  bessarabia:
    name: Bessarabia
    by: ussr
    regions: [Bessarabia]
    asks: germany
    when: {pact: germany, claimed: eastern-poland, neutral: Romania}
    hint: After Eastern Poland, while Romania is neutral. It drives Romania into German arms.
  finnish-borderlands:
    name: the Finnish borderlands
    by: ussr
    regions: [Finnish Borderlands]
    asks: germany
    when: {pact: germany, claimed: baltic-states, neutral: Finland}
    hint: After the Baltic states, while Finland is neutral. Finland will want them back.
  indochina:
    name: French Indochina
    by: japan
    countries: [French Indochina]
    when: {vichy: French Indochina}
    hint: While it is under Vichy.

vichy:
  power: france
  zone: Vichy France
  # Free France cooperates with this power, which also takes over France's minor allies.
  patron: commonwealth
  # Each group stays with Vichy on a roll of `stays` or less. Other possessions go Free French.
  groups:
    - {name: North Africa, stays: 9, countries: [Algeria, Tunisia, French Morocco]}
    - name: West Africa
      stays: 8
      countries:
        [Senegal, Mauritania, French Sudan, French Guinea, Ivory Coast, Dahomey, Niger,
         French Togoland]
    - name: Equatorial Africa
      stays: 2
      countries: [Middle Congo, Gabon, Chad, Ubangi-Shari, French Cameroons]
    - {name: The Levant, stays: 8, countries: [Syria, Lebanon]}
    - {name: Indochina, stays: 9, countries: [French Indochina, Kwangchowan]}
    - {name: The Indian Ocean, stays: 8, countries: [Madagascar, Reunion, French Somaliland]}
    - {name: The Americas, stays: 7, countries: [French Antilles, French Guiana]}
    - {name: The Pacific, stays: 2, countries: [New Caledonia, French Oceania]}

us-entry:
  power: usa
  pools:
    europe: {name: Germany and Italy, against: [germany, italy]}
    pacific: {name: Japan, against: [japan]}
  # From each year on: the chits drawn each turn, and the values that a chit may have.
  years:
    1939: {draws: 1, chits: [0, 1, 1, 1, 2, 2, 2, 3, 3, 4]}
    1940: {draws: 1, chits: [0, 1, 1, 2, 2, 2, 3, 3, 3, 4]}
    1941: {draws: 1, chits: [1, 2, 2, 2, 3, 3, 3, 4, 4, 5]}
    1942: {draws: 2, chits: [2, 2, 3, 3, 3, 4, 4, 5, 5, 6]}

  # The first row that fits an event counts. Each full 10 is a chit, and the rest is the chance in
  # ten of one more. `to` is a power, a country, a claim or "minor"; `in` is where a city lies.
  actions:
    - {event: war, by: [japan], to: [usa], pool: europe, value: 35}
    - {event: war, by: [germany, italy], to: [usa], pool: pacific, value: 35}
    - {event: war, by: [japan], to: [commonwealth, france, netherlands], value: 28}
    - {event: war, by: [japan], to: [ussr], value: 8}
    - {event: war, by: [germany], to: [ussr], value: 18}
    - {event: war, by: [italy], to: [commonwealth, france], value: 6}
    - {event: war, by: [axis], to: [spain, turkey, sweden, switzerland], value: 12}
    - {event: war, by: [axis], to: [luxembourg], value: 1}
    - {event: war, by: [axis], to: [minor], value: 5}
    - {event: war, by: [commonwealth, france, ussr], to: [japan], pool: pacific, value: -20}
    - {event: war, by: [commonwealth, france, ussr], to: [germany, italy], value: -12}
    - {event: war, by: [allies], to: [minor], value: -8}
    - {event: alignment, by: [axis], value: 3}
    - {event: claim, by: [japan], value: 12}
    - {event: claim, by: [ussr], value: -4}
    - {event: vichy, by: [axis], value: 14}
    - {event: conquest, by: [axis], to: [china, commonwealth, france, ussr], value: 25}
    - {event: city-taken, by: [japan], in: [china], value: 4}
    - {event: city-taken, by: [axis], in: [united-kingdom, gibraltar], value: 10}

  # The roll for war succeeds at or under the sum of two numbers: that of the highest entry level
  # reached, and that of the highest tension level reached.
  war:
    entry: {0: -9, 26: 1, 30: 2, 34: 3, 38: 5, 42: 6, 46: 8, 50: 9}
    tension: {0: -4, 6: -2, 12: -1, 17: 0, 24: 1, 32: 2}

  # An option needs its `level` and `tension` in its pool, or in both if it names none. On a roll of
  # `provokes` or less it moves a chit from entry to tension.
  options:
    aid-to-china:
      name: Aid to China
      text: The USA may send China 2 resources and 2 build points a turn.
      pool: pacific
      level: 7
      provokes: 6
      lend: {to: [china], resources: 2, build-points: 2}
    cash-and-carry:
      name: Cash and carry
      text: The USA may send the Commonwealth and France 4 resources and 2 oil a turn.
      pool: europe
      level: 9
      provokes: 6
      lend: {to: [commonwealth, france], resources: 4, oil: 2}
    hemisphere-defence:
      name: Hemisphere defence
      text: Panama and Cuba may be aligned.
      pool: europe
      level: 13
      provokes: 5
    export-controls:
      name: Export controls
      text: American deliveries to Japan are halved.
      pool: pacific
      level: 17
      provokes: 8
      embargo: {to: japan, from: [usa], percent: 50}
    gear-up:
      name: Gear up
      text: The American production multiple rises by a quarter.
      level: 19
      tension: 5
      provokes: 9
      multiple: 25
    lend-lease:
      name: Lend-lease
      text: The USA may send the Commonwealth and France 6 build points a turn.
      pool: europe
      level: 23
      after: cash-and-carry
      provokes: 8
      lend: {to: [commonwealth, france], build-points: 6}
    oil-embargo:
      name: Oil embargo
      text: Japan gets nothing more from the USA or the East Indies.
      pool: pacific
      level: 33
      after: export-controls
      provokes: 10
      embargo: {to: japan, from: [usa, netherlands-east-indies], percent: 100}
    aid-to-the-ussr:
      name: Aid to the USSR
      text: The USA may send the USSR 3 resources and 4 build points a turn.
      pool: europe
      level: 28
      after: lend-lease
      provokes: 6
      lend: {to: [ussr], resources: 3, build-points: 4}
    american-hulls:
      name: American hulls
      text: Spare American convoys may carry for the Commonwealth and France.
      pool: europe
      level: 31
      provokes: 8
      carry: [commonwealth, france]
    fleet-readiness:
      name: Fleet readiness
      text: The USA may take naval actions while it is neutral.
      pool: pacific
      level: 32
      provokes: 7
      action: naval
    war-budget:
      name: War budget
      text: The American production multiple rises by another quarter.
      level: 34
      tension: 13
      after: gear-up
      provokes: 9
      multiple: 25
