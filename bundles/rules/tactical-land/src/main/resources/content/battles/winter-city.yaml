kind: land
title: A city in winter
about: >
  A combat as a war gives it: counters, odds, terrain and weather. The rule lays out the field and
  the regiments.
combat: {odds: 4, tactics: assault, terrain: forest, weather: snow, city: true, river: true}
attacker:
  name: Western Army
  counters:
    - [III Armoured, armour, 9]
    - [V Corps, infantry, 7]
    - [IX Corps, infantry, 6]
    - [Army HQ, headquarters, 4]
defender:
  name: City Command
  counters:
    - [1st Guards, elite, 5]
    - [Workers, militia, 2]
