# Battles between regiments. All values are Salient's own.

rules:
  seconds: 10        # a tick
  pace: 15           # metres a tick at movement 30; a charge, a rout or a pursuit is twice that
  wheel: 20          # degrees a tick for a formation
  contact: 70        # metres between the centres of regiments in melee
  spacing: 110       # metres that friends keep apart
  charge-range: 240
  near: 400          # how far a headquarters leads; panic spreads half as far
  melee: 0.12        # men that a man's blows would fell in a tick, if all hit and wounded
  fire: 0.10         # the same for a volley
  charge: 2.5        # multiplies the first blows of a charge
  flank: 1.6         # multiplies blows and fire from the side or rear
  strain: 0.12       # the part of a regiment whose loss brings a test of steadfastness

# pace multiplies movement. cover is the part of fire that is stopped; half of it counts in melee.
terrain:
  woods: {pace: 0.6, cover: 0.3, conceals: true}
  rough: {pace: 0.7, cover: 0.15}
  hill: {pace: 0.7, cover: 0.25}
  marsh: {pace: 0.5}
  town: {pace: 0.7, cover: 0.4, conceals: true}
  water: {pace: 0.35, cover: -0.2}
  works: {pace: 0.6, cover: 0.5}

# sight is in metres. pace and aim multiply movement and fire.
weather:
  fine: {sight: 1400, pace: 1, aim: 1}
  rain: {sight: 1000, pace: 0.85, aim: 0.85, ground: mud}
  storm: {sight: 700, pace: 0.75, aim: 0.7, ground: mud}
  snow: {sight: 1000, pace: 0.85, aim: 0.85, ground: snow}
  blizzard: {sight: 500, pace: 0.7, aim: 0.6, ground: snow}

# An attribute that is left out is 30. worth is what one man counts for, beside a rifleman's 1.
profiles:
  infantry: {shape: infantry, range: 400}
  militia:
    {like: infantry, weapon-skill: 22, ranged-skill: 20, tactics: 15, steadfastness: 20,
     stupidity: 40, flocking: mill, worth: 0.75}
  elite:
    {like: infantry, weapon-skill: 42, ranged-skill: 40, initiative: 40, tactics: 50,
     steadfastness: 50, stupidity: 20, worth: 1.3}
  motorised: {like: infantry, movement: 42, role: mobile}
  cavalry:
    {shape: cavalry, range: 250, movement: 55, power: 36, ranged-skill: 20, ferociousness: 55,
     role: mobile, worth: 1.05}
  mechanised:
    {shape: armour, range: 400, men: 70, movement: 45, power: 40, toughness: 45, wounds: 36,
     fearsomeness: 38, role: mobile, worth: 1.4}
  armour:
    {shape: armour, range: 500, men: 45, movement: 48, power: 65, toughness: 65, wounds: 50,
     attacks: 45, ranged-skill: 40, fearsomeness: 50, role: mobile, worth: 2.7}
  artillery:
    {shape: artillery, range: 1300, men: 60, movement: 20, power: 60, weapon-skill: 10,
     attacks: 10, ferociousness: 0, role: guns}
  headquarters:
    {shape: headquarters, range: 250, men: 50, leadership: 65, ferociousness: 0, role: staff}

# A plan gives orders, by role, to the regiments that have none of their own. {near} is a place
# just short of the enemy, {wing} is beside the enemy's nearer flank, and {enemy} is his centre.
plans:
  none: {}
  advance:
    line: [fire-at-will, attack-at-will continuous]
    mobile: [fire-at-will, attack-at-will continuous]
    guns: [fire-normal, attack-at-will continuous]
    staff: [fire-at-will, "approach {enemy} 300"]
  hold:
    line: [fire-normal, hold-ground, await-charge continuous]
    mobile: [fire-normal, hold-pursue, await-charge continuous]
    guns: [fire-at-will, hold-ground]
    staff: [fire-normal, hold-ground]
  pincer:
    line: [fire-at-will, attack-at-will continuous]
    mobile:
      [fire-at-will, flock-none, "move-to {wing}", then flock-formate,
       then attack-at-will continuous]
    guns: [fire-normal, attack-at-will continuous]
    staff: [fire-at-will, "approach {enemy} 300"]
  firefight:
    line: [fire-normal, flock-none, "approach {enemy} 330"]
    mobile: [fire-normal, flock-none, "approach {enemy} 330"]
    guns: [fire-normal, attack-at-will continuous]
    staff: [fire-at-will, "approach {enemy} 450"]
  rush:
    line: [hold-fire, flock-mill, attack-at-will continuous]
    mobile: [hold-fire, flock-mill, attack-at-will continuous]
    guns: [hold-fire, flock-mill, "move-to {near}"]
    staff: [hold-fire]
