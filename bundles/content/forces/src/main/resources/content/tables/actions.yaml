# What a power may do in one impulse. A limit that an action does not list is zero.
limits:
  land-moves: Land moves
  land-attacks: Attacks
  rail-moves: Rail moves
  air-missions: Air missions
  naval-moves: Naval moves

# `needs` hides an action from a power with no unit of that kind; `neutrals` opens it to neutrals.
actions:
  land:
    name: Land action
    help: The whole army moves and attacks; the fleet stays put.
    limits: {land-moves: unlimited, land-attacks: unlimited, rail-moves: 1, air-missions: 1}
  combined:
    name: Combined action
    help: A little of everything.
    neutrals: true
    limits: {land-moves: 2, land-attacks: 1, rail-moves: 1, air-missions: 2, naval-moves: 1}
  air:
    name: Air action
    help: Every aircraft may fly; the army and the fleet stay put.
    needs: air
    limits: {air-missions: unlimited, rail-moves: 1}
  naval:
    name: Naval action
    help: The whole fleet may sail; the army stays put.
    needs: naval
    limits: {naval-moves: unlimited, air-missions: 1}
  pass:
    name: Pass
    help: Do nothing, and make the turn more likely to end.
    neutrals: true

# Each power's own limits, laid over those above.
powers:
  germany:
    land: {rail-moves: 3, air-missions: 4}
    combined: {land-moves: 6, land-attacks: 3, rail-moves: 2, air-missions: 7, naval-moves: 1}
    air: {rail-moves: 3}
    naval: {air-missions: 3}
  italy:
    land: {rail-moves: 2, air-missions: 2}
    combined: {land-moves: 3, land-attacks: 1, rail-moves: 1, air-missions: 4, naval-moves: 2}
    air: {rail-moves: 2}
    naval: {air-missions: 2}
  japan:
    land: {rail-moves: 1, air-missions: 3}
    combined: {land-moves: 4, land-attacks: 2, rail-moves: 1, air-missions: 5, naval-moves: 2}
    air: {rail-moves: 1}
    naval: {air-missions: 3}
  commonwealth:
    land: {rail-moves: 2, air-missions: 3}
    combined: {land-moves: 4, land-attacks: 2, rail-moves: 1, air-missions: 5, naval-moves: 3}
    air: {rail-moves: 2}
    naval: {air-missions: 3}
  france:
    land: {rail-moves: 2, air-missions: 2}
    combined: {land-moves: 4, land-attacks: 2, rail-moves: 1, air-missions: 3, naval-moves: 1}
    air: {rail-moves: 2}
    naval: {air-missions: 1}
  usa:
    land: {rail-moves: 2, air-missions: 4}
    combined: {land-moves: 4, land-attacks: 2, rail-moves: 1, air-missions: 6, naval-moves: 3}
    air: {rail-moves: 2}
    naval: {air-missions: 3}
  ussr:
    land: {rail-moves: 3, air-missions: 3}
    combined: {land-moves: 5, land-attacks: 2, rail-moves: 2, air-missions: 4, naval-moves: 1}
    air: {rail-moves: 3}
    naval: {air-missions: 1}
  china:
    land: {rail-moves: 1, air-missions: 1}
    combined: {land-moves: 2, land-attacks: 1, rail-moves: 1, air-missions: 2, naval-moves: 1}
    air: {rail-moves: 1}
    naval: {air-missions: 1}
