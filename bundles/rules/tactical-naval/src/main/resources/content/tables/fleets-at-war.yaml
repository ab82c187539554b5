# How a round of naval combat becomes a battle. Every figure is Salient's own.

# The ticks between two halts for orders.
halt: 30

# A counter's platform, by the first of these that is its trait or type. Any other is a merchant.
types:
  - [submarine, submarine]
  - [carrier, carrier]
  - [battleship, battleship]
  - [destroyer, destroyer]
  - [escort, destroyer]
  - [warship, cruiser]

# A counter is several ships, so only a heavy hit shows: one of about `grain`, against a hull of
# `most`, with `less` off for each point of defence.
grain: 60
hull: {most: 125, less: 6}
screen-hull: 100
flight-hull: 30
flak: 1.2

# For each column of surprise that a side is behind, it notices nothing for this long.
seconds-surprised: 20

# Submarines lie this far ahead of their enemy, and aircraft begin this far from their target.
lair: 4500
run-in: 12000

# The gap between the sides, which shrinks with the weather if they begin in sight.
rounds:
  surface: {gap: 18000, in-sight: true, speed: 16, minutes: 25}
  naval-air: {gap: 50000, speed: 18, minutes: 12}
  submarine: {gap: 50000, speed: 9, minutes: 25}

# A yield is the harm, in ships, that one platform with a punch of 1 does under the usual doctrines.
# These are what fits the battles to the tables, and `salient calibrate` checks them. Aircraft and
# air groups fly as the `flights`. The factors of any other type with no yield go to a `screen`.
# `haste` makes up for the fire that a side loses by being sunk first.
fires:
  surface:
    against: surface
    screen: destroyer
    haste: 0.5
    yields: {battleship: 3.6, cruiser: 2.0, destroyer: 1.2, submarine: 1.0}
  naval-air:
    against: surface
    screen: dive-bomber
    flights: [dive-bomber, torpedo-bomber, dive-bomber]
    yields: {dive-bomber: 0.6, torpedo-bomber: 0.5}
  submarine:
    against: surface
    screen: submarine
    haste: 0.5
    yields: {submarine: 3.2}
  asw:
    against: submarine
    screen: corvette
    flights: [patrol-plane]
    yields: {destroyer: 0.35, corvette: 0.35, patrol-plane: 0.38}
