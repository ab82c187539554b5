id: germany
kind: ai
version: 0.1.0
title: German high command
help: >
  Presses on towards the great cities, surrounds what stands in its way, and accepts open flanks for
  the sake of speed.
seats: [germany]
