id: japan
kind: ai
version: 0.1.0
title: Imperial General Headquarters
help: >
  Strikes south for oil and bases with many landings at once, and seeks battle with its carriers.
seats: [japan]
