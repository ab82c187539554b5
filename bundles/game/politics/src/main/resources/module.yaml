id: politics
kind: rule
version: 0.1.0
base: true
title: Politics
help: >
  Declarations of war, minor countries, neutrality pacts, the Soviet claims, US entry, conquest,
  Vichy France and liberation, in the scenarios that have them.
requires: [sequence]
