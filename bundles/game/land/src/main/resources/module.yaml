id: land
kind: rule
version: 0.1.0
base: true
title: The land war
help: >
  Stacking, zones of control, supply, rail and land movement, overrun, land combat, and the support
  and reorganisation that headquarters give.
requires: [sequence]
counts: [land-move, rail-move, land-combat]
