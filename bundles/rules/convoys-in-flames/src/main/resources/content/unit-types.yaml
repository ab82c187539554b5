# `pre-fire` is fired at submarines before they can attack. `stealth` is taken from all fire at a
# pack that the boat is in, and `disguise` from the enemy's search for a raider on its own.
escort:
  name: Escort group
  kind: naval
  traits: [warship, escort]
  symbol: destroyer
  printed: [asw, pre-fire, move, range]
  cost: 1
  turns: 2
  class: ship
  defence: 7
  range: 5
  description: Corvettes and frigates, which stay with the convoys and strike at submarines first.
escort-carrier:
  name: Escort carrier
  kind: naval
  traits: [carrier, escort]
  symbol: carrier
  printed: [asw, pre-fire, move, range]
  cost: 2
  turns: 3
  class: ship
  defence: 8
  range: 5
  description: A small carrier that stays with the convoys, and keeps aircraft over them.
sub-hunter:
  name: Sub-hunter
  kind: air
  traits: [bomber, naval-air]
  symbol: naval-bomber
  printed: [pre-fire, range]
  cost: 3
  turns: 3
  class: air
  description: Long-range aircraft with radar and depth charges, which strike at submarines first.
auxiliary-cruiser:
  name: Auxiliary cruiser
  kind: naval
  traits: [warship, raider]
  symbol: cruiser
  printed: [strength, defence, move, range]
  cost: 1
  turns: 2
  class: ship
  defence: 8
  range: 6
  disguise: 2
  description: An armed merchantman in disguise. It is hard to find, and may use neutral ports.
tanker:
  name: Tanker
  kind: naval
  traits: [convoy, tanker]
  symbol: tanker
  printed: [defence, move, range]
  cost: 1
  turns: 4
  class: ship
  defence: 8
  range: 5
  description: A convoy point that carries oil and nothing else.
milchcow: &boat
  name: Milchcow
  kind: naval
  traits: [submarine, milchcow]
  symbol: submarine
  printed: [strength, defence, move, range]
  cost: 2
  turns: 3
  class: submarine
  defence: 8
  range: 6
  description: From box 0 it refuels the submarines in its area, so that they keep their boxes.
supply-submarine:
  <<: *boat
  name: Supply submarines
  traits: [submarine, blockade-runner]
  description: They carry supply across their sea area, even where the enemy holds it.
schnorkel:
  <<: *boat
  name: Schnorkel submarines
  traits: [submarine]
  defence: 5
  range: 4
  stealth: 1
  description: They need not surface, so all fire at their pack loses 1 factor.
walther:
  <<: *boat
  name: Walther submarines
  traits: [submarine, walther]
  defence: 4
  range: 3
  stealth: 2
  description: Fast under water. Fire at their pack loses 2 factors, and it breaks off more easily.
flying-submarine:
  <<: *boat
  name: Flying submarines
  traits: [submarine, scout]
  defence: 7
  description: They carry scout aircraft, which add 1 to the search of their box.
missile-submarine:
  <<: *boat
  name: Missile submarines
  traits: [submarine, missile]
  defence: 7
  range: 5
  description: They fire rockets at factories and oil fields on the coast.
