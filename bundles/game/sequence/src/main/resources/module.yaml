id: sequence
kind: rule
version: 0.1.0
base: true
title: Sequence of play
help: >
  The frame of every game: set-up, reinforcement, initiative, weather, impulses and their action
  limits, the roll that ends a turn, and victory.
requires: [forces]
