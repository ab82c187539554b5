id: counter-checks
kind: content
version: 0.1.0
title: Counter-checks for the AIs
help: >
  Global War with one army made much larger, to show that the AIs answer to the balance of forces
  and not to the calendar.
