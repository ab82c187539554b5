id: economy
kind: rule
version: 0.1.0
base: true
title: The war economy
help: >
  Resources travel by rail and convoy to factories, whose output builds units from the force pools.
  Trade and lending, production multiples, gearing, scrapping, shipbuilding and repair.
requires: [land, naval]
counts: [unit-built]
