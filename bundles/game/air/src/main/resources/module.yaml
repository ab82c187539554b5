id: air
kind: rule
version: 0.1.0
base: true
title: The air war
help: >
  Air missions, patrols, escorts and interception, air-to-air combat, anti-air fire, air bases, and
  aircraft at sea.
requires: [sequence, land]
after: [naval]
counts: [air-mission, air-combat, strategic-bombing, paradrop]
