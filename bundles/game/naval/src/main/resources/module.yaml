id: naval
kind: rule
version: 0.1.0
base: true
title: The war at sea
help: >
  Sea boxes, naval movement and interception, surface, air and submarine combat, convoys, transport,
  invasion, shore bombardment, overseas supply and return to base.
requires: [land]
counts: [naval-move, naval-combat, convoy-sunk, invasion]
