id: commonwealth
kind: ai
version: 0.1.0
title: Imperial General Staff
help: >
  Guards its convoys first, holds the bases on the way to India, and lands where the enemy is weak.
seats: [commonwealth]
