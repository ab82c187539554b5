id: usa
kind: ai
version: 0.1.0
title: Joint Chiefs of Staff
help: >
  Builds up before it strikes, lands only under strong cover, and sends its submarines after the
  enemy's merchant ships.
seats: [usa]
