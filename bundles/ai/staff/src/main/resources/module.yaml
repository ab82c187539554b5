id: staff
kind: ai
version: 0.1.0
title: General staff
help: >
  Plays any power with the shared skills and no doctrine of its own. It is the default for a power
  that has no AI.
seats: [any]
