id: france
kind: ai
version: 0.1.0
title: French high command
help: >
  Holds a continuous line before Paris, and keeps the sea open to North Africa.
seats: [france]
