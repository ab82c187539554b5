id: scenarios
kind: content
version: 0.1.0
base: true
title: Scenarios
help: The scenarios that ship with the game.
requires: [forces, world]
