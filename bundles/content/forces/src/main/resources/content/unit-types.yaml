# The types of unit. Rules go by traits, so a new type needs no code. `cost` is in build points,
# `turns` is the time to build one, and `class` groups the types that the same industry makes.
infantry:
  name: Infantry
  kind: land
  traits: [infantry]
  symbol: infantry
  cost: 3
  turns: 2
  class: infantry
  description: Foot soldiers, cheap, steady and at home in any terrain.
garrison:
  name: Garrison
  kind: land
  traits: [infantry]
  symbol: garrison
  cost: 2
  turns: 1
  class: infantry
  description: Second-line troops with little transport, raised to hold one place.
militia:
  name: Militia
  kind: land
  traits: [infantry]
  symbol: militia
  cost: 2
  turns: 1
  class: infantry
  description: A city's own levy, quick to raise.
territorial:
  name: Territorial
  kind: land
  traits: [infantry]
  symbol: territorial
  cost: 2
  turns: 1
  class: infantry
  description: Local troops of a colony or dependency.
mountain:
  name: Mountain
  kind: land
  traits: [infantry, mountain]
  symbol: mountain
  cost: 4
  turns: 3
  class: infantry
  description: Light infantry that moves and fights well in mountains.
marine:
  name: Marines
  kind: land
  traits: [infantry, marine]
  symbol: marine
  cost: 5
  turns: 3
  class: infantry
  description: Infantry trained to attack from the sea.
paratroop:
  name: Paratroops
  kind: land
  traits: [infantry, airborne]
  symbol: paratroop
  cost: 5
  turns: 3
  class: infantry
  description: Light infantry that can jump from transport aircraft.
cavalry:
  name: Cavalry
  kind: land
  traits: [cavalry]
  symbol: cavalry
  cost: 2
  turns: 3
  class: cavalry
  description: Horsemen, weak, but quick where there are no roads.
motorised:
  name: Motorised
  kind: land
  traits: [infantry, motorised]
  symbol: motorised
  cost: 4
  turns: 2
  class: infantry
  description: Infantry in lorries, fast in open country.
mechanised:
  name: Mechanised
  kind: land
  traits: [mechanised, motorised]
  symbol: mechanised
  cost: 5
  turns: 3
  class: armour
  description: Infantry with tanks and half-tracks, able to blitz and overrun.
armour:
  name: Armour
  kind: land
  traits: [armour, motorised]
  symbol: armour
  cost: 6
  turns: 4
  class: armour
  description: Massed tanks, which break a line in open country and race through the gap.
infantry-hq:
  name: Infantry HQ
  kind: land
  traits: [hq, infantry]
  symbol: infantry-hq
  cost: 5
  turns: 3
  class: infantry
  description: An army group staff. It passes on supply, supports battles and readies spent units.
armoured-hq:
  name: Armoured HQ
  kind: land
  traits: [hq, armour, motorised]
  symbol: armoured-hq
  cost: 8
  turns: 4
  class: armour
  description: A mobile staff with tanks of its own, which keeps up with a breakthrough.

# Ships. A rating given here holds for every counter of the type that leaves it blank.
battleship:
  name: Battleship
  kind: naval
  traits: [warship, battleship]
  symbol: battleship
  printed: [strength, defence, move, range]
  cost: 4
  turns: 6
  class: ship
  defence: 3
  range: 3
  asw: 1
  description: Heavy guns and armour, for a fleet action or to shell a beach.
cruiser:
  name: Cruiser
  kind: naval
  traits: [warship]
  symbol: cruiser
  printed: [strength, defence, move, range]
  cost: 2
  turns: 4
  class: ship
  defence: 6
  range: 4
  asw: 2
  description: A fast warship with its destroyers, for escort and patrol.
destroyer:
  name: Destroyers
  kind: naval
  traits: [warship]
  symbol: destroyer
  printed: [strength, defence, move, range]
  cost: 1
  turns: 3
  class: ship
  defence: 8
  range: 2
  asw: 2
  description: A flotilla that works on its own, in a navy with few larger ships.
carrier:
  name: Carrier
  kind: naval
  traits: [carrier]
  symbol: carrier
  printed: [air-group, defence, move, range]
  cost: 4
  turns: 6
  class: ship
  defence: 6
  range: 4
  asw: 2
  description: Its aircraft find the enemy, strike beyond gun range and cover the fleet.
submarine:
  name: Submarines
  kind: naval
  traits: [submarine]
  symbol: submarine
  printed: [strength, defence, move, range]
  cost: 1
  turns: 3
  class: submarine
  defence: 6
  range: 4
  description: A flotilla that hunts convoys, and fights only when it chooses.
transport:
  name: Transport
  kind: naval
  traits: [transport]
  symbol: transport
  printed: [capacity, defence, move, range]
  cost: 2
  turns: 4
  class: ship
  defence: 7
  range: 4
  capacity: 2
  description: Troopships for a corps, two divisions or an aircraft.
amphibious:
  name: Landing ships
  kind: naval
  traits: [transport, amphibious]
  symbol: transport
  printed: [capacity, defence, move, range]
  cost: 3
  turns: 4
  class: ship
  defence: 7
  range: 3
  capacity: 2
  description: They lift only infantry, but land it as if from one box higher.
convoy:
  name: Convoy point
  kind: naval
  traits: [convoy]
  symbol: convoy
  printed: [defence, move, range]
  cost: 1
  turns: 4
  class: convoy
  defence: 8
  range: 5
  description: Merchant ships that carry one resource across one sea area in each turn.
fighter:
  name: Fighter
  kind: air
  traits: [fighter]
  symbol: fighter
  printed: [air-to-air, range]
  cost: 2
  turns: 2
  class: air
  description: Patrols, escorts and intercepts. Some can also carry bombs.
bomber:
  name: Bomber
  kind: air
  traits: [bomber]
  symbol: bomber
  printed: [tactical, range]
  cost: 3
  turns: 3
  class: air
  description: Dive bombers and medium bombers, which strike troops and support battles.
heavy-bomber:
  name: Heavy bomber
  kind: air
  traits: [bomber]
  symbol: bomber
  printed: [strategic, range]
  cost: 4
  turns: 4
  class: air
  description: Long-range bombers, built to wreck factories and oil fields.
naval-bomber:
  name: Naval bomber
  kind: air
  traits: [bomber, naval-air]
  symbol: naval-bomber
  printed: [air-to-sea, range]
  cost: 3
  turns: 3
  class: air
  description: Torpedo bombers and flying boats, which find and sink ships.
transport-plane:
  name: Air transport
  kind: air
  traits: [air-transport]
  symbol: transport-plane
  printed: [range]
  cost: 3
  turns: 3
  class: air
  description: Carries light troops, drops paratroops and flies in supplies.
