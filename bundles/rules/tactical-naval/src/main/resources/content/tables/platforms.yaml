# The platforms and weapons of battles at sea. Every figure is Salient's own. Distances are in metres,
# speeds in knots, times in seconds, and altitudes below 0 under water. docs/naval-doctrine.md has the keys.

# The percentage of their range that eyes and sonars keep.
weather:
  fine: {sight: 100, hearing: 100}
  rain: {sight: 70, hearing: 95}
  snow: {sight: 65, hearing: 95}
  storm: {sight: 55, hearing: 80}
  blizzard: {sight: 50, hearing: 80}
night-sight: 40

weapons:
  heavy-guns: {targets: [surf, land], range: 26000, damage: 45, accuracy: 55, reload: 50, rounds: 30, broadside: true}
  medium-guns: {targets: [surf, land], range: 20000, damage: 16, accuracy: 55, reload: 30, rounds: 50, broadside: true}
  light-guns: {targets: [surf, land, mine], range: 13000, damage: 6, accuracy: 55, reload: 20, rounds: 70, broadside: true}
  flak: {targets: [air, helo], range: 4000, damage: 4, accuracy: 25, reload: 10, rounds: 200}
  cannon: {targets: [air, helo], range: 1500, damage: 6, accuracy: 60, reload: 10, rounds: 8}
  depth-charges: {targets: [sub], range: 500, damage: 25, accuracy: 60, reload: 60, rounds: 10}
  depth-bombs: {targets: [sub], range: 1200, damage: 25, accuracy: 70, reload: 60, rounds: 4}
  bombs: {targets: [surf, land], range: 1500, damage: 45, accuracy: 60, rounds: 4, salvo: 4}
  torpedoes: {targets: [surf], range: 5000, damage: 90, accuracy: 80, reload: 150, rounds: 12, salvo: 2, launches: torpedo}
  deck-torpedoes: {targets: [surf], range: 5000, damage: 90, accuracy: 80, reload: 60, rounds: 6, salvo: 3, launches: torpedo}
  air-torpedoes: {targets: [surf], range: 1500, damage: 70, accuracy: 70, rounds: 3, salvo: 3, launches: torpedo}
  mine-charge: {targets: [surf, sub], damage: 70}

  # The missile age.
  ship-missiles: {targets: [surf, land], range: 45000, damage: 60, accuracy: 85, reload: 40, rounds: 4, salvo: 2, launches: sea-skimmer}
  air-missiles: {targets: [air, helo, missile], range: 16000, damage: 20, accuracy: 55, reload: 20, rounds: 10, launches: interceptor}
  gatling: {targets: [missile, projectile, air], range: 1800, damage: 6, accuracy: 45, reload: 2, rounds: 40}
  homing-torpedoes: {targets: [sub, surf], range: 6000, damage: 70, accuracy: 85, reload: 180, rounds: 4, launches: homing-torpedo}
  light-torpedoes: {targets: [sub], range: 2000, damage: 50, accuracy: 80, reload: 180, rounds: 2, launches: homing-torpedo}
  coast-gun: {targets: [surf], range: 22000, damage: 12, accuracy: 70, reload: 40, rounds: 20, launches: shell}
  chaff: {reload: 30, rounds: 6, launches: chaff-cloud}
  noisemaker: {reload: 60, rounds: 4, launches: noise-decoy}

# `speeds` are the least, loiter, transit and best.
types:
  destroyer:
    class: surf
    role: escort
    length: 110
    hull: 60
    signature: 80
    speeds: [0, 10, 18, 34]
    turn: 3
    sensors: {visual: 24000, active-sonar: 2800, passive-sonar: 4000}
    weapons: [light-guns, deck-torpedoes, depth-charges, flak]
    doctrine: escort
  corvette: {like: destroyer, length: 65, hull: 40, speeds: [0, 8, 12, 20], weapons: [light-guns, depth-charges, flak]}
  cruiser:
    class: surf
    role: cruiser
    length: 190
    hull: 160
    speeds: [0, 10, 20, 32]
    turn: 2
    sensors: {visual: 26000}
    weapons: [medium-guns, flak]
    doctrine: raider
  battleship:
    like: cruiser
    role: capital
    length: 230
    hull: 420
    speeds: [0, 10, 18, 27]
    turn: 1.2
    weapons: [heavy-guns, flak]
  carrier: {like: cruiser, role: carrier, shape: carrier, length: 240, hull: 220, turn: 1.2, weapons: [flak], doctrine: carrier}
  fleet-carrier: {like: carrier, aircraft: {fighter: 2, dive-bomber: 4, torpedo-bomber: 3}}
  merchant:
    class: surf
    role: merchant
    shape: merchant
    length: 135
    hull: 70
    speeds: [0, 5, 9, 12]
    turn: 0.8
    sensors: {visual: 18000}
    weapons: [flak]
    doctrine: merchant
  submarine:
    class: sub
    shape: submarine
    length: 70
    hull: 45
    signature: 60
    speeds: [0, 3, 5, 9]
    turn: 2
    altitudes: {least: -180, most: 0, usual: -14, periscope: -14}
    sensors: {visual: 14000, passive-sonar: 14000, active-intercept: 6000}
    weapons: [torpedoes]
    doctrine: submarine

  # An aircraft stands for a flight.
  dive-bomber:
    class: air
    shape: aircraft
    hull: 10
    signature: 50
    endurance: 3000
    speeds: [80, 110, 150, 200]
    turn: 8
    altitudes: {least: 15, most: 6000, usual: 3000}
    climb: 40
    sensors: {visual: 30000}
    weapons: [bombs]
    doctrine: strike-aircraft
  torpedo-bomber: {like: dive-bomber, speeds: [70, 100, 130, 160], altitudes: {usual: 300}, weapons: [air-torpedoes]}
  fighter: {like: dive-bomber, speeds: [90, 140, 200, 280], turn: 12, weapons: [cannon]}
  patrol-plane:
    like: torpedo-bomber
    sensors: {radar: 30000, mad: 600, sonobuoy: 3500}
    weapons: [depth-bombs]
  pilot: {class: downed-pilot, shape: pilot, signature: 15}

  torpedo:
    class: weap
    shape: torpedo
    endurance: 300
    fuze: 15
    speeds: [42, 42, 42, 42]
    altitudes: {usual: -4}
    doctrine: torpedo
  mine:
    class: mine
    shape: mine
    signature: 30
    altitudes: {usual: -4}
    sensors: {passive-sonar: 1500}
    warhead: mine-charge
    doctrine: mine

  # The missile age.
  frigate:
    like: destroyer
    length: 135
    hull: 110
    speeds: [0, 10, 18, 30]
    sensors: {radar: 50000, fcradar: 20000, esm: 70000, infrared: 10000, active-sonar: 6000, passive-sonar: 9000}
    weapons: [ship-missiles, air-missiles, gatling, light-guns, chaff, noisemaker]
    aircraft: {helicopter: 1}
    doctrine: missile-ship
  missile-boat:
    like: frigate
    length: 55
    hull: 35
    signature: 60
    speeds: [0, 12, 25, 40]
    sensors: {active-sonar: 0, passive-sonar: 0}
    weapons: [ship-missiles, gatling, chaff]
    aircraft: {helicopter: 0}
  attack-submarine:
    like: submarine
    hull: 70
    speeds: [0, 5, 12, 24]
    sensors: {esm: 40000, passive-sonar: 22000}
    weapons: [homing-torpedoes, noisemaker]
  jet:
    like: dive-bomber
    signature: 80
    speeds: [150, 300, 450, 600]
    sensors: {radar: 60000, infrared: 12000, esm: 70000}
    weapons: [ship-missiles]
    doctrine: missile-ship
  airliner: {like: jet, signature: 100, altitudes: {most: 11000, usual: 9000}, weapons: [], doctrine: merchant}
  helicopter:
    like: patrol-plane
    class: helo
    speeds: [0, 40, 100, 140]
    altitudes: {usual: 100}
    sensors: {sonobuoy: 6000}
    weapons: [light-torpedoes]
  battery:
    class: land
    shape: base
    hull: 90
    sensors: {visual: 24000, radar: 40000}
    weapons: [coast-gun, air-missiles]
    doctrine: missile-ship
  homing-torpedo:
    like: torpedo
    endurance: 420
    fuze: 40
    turn: 12
    climb: 8
    altitudes: {least: -400, most: -4, usual: -30}
    sensors: {active-sonar: 2500}
  sea-skimmer:
    class: missile
    missile: asm
    shape: missile
    hull: 3
    signature: 50
    endurance: 180
    fuze: 60
    speeds: [580, 580, 580, 580]
    turn: 15
    altitudes: {usual: 10}
    sensors: {radar: 12000}
    doctrine: torpedo
  interceptor:
    like: sea-skimmer
    missile: aam
    endurance: 30
    fuze: 150
    speeds: [1500, 1500, 1500, 1500]
    turn: 40
    climb: 400
    altitudes: {least: 5, most: 15000, usual: 300}
    sensors: {radar: 0, infrared: 20000}
  shell:
    class: projectile
    shape: missile
    signature: 30
    endurance: 50
    fuze: 40
    speeds: [900, 900, 900, 900]
    altitudes: {usual: 500}
    doctrine: torpedo
  chaff-cloud: {class: projectile, role: decoy, shape: decoy, length: 200, endurance: 60, speeds: [0, 0, 20, 20]}
  noise-decoy: {like: chaff-cloud, class: weap, length: 0, endurance: 180, speeds: [0, 0, 12, 12]}
