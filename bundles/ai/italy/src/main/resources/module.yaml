id: italy
kind: ai
version: 0.1.0
title: Comando Supremo
help: >
  Keeps its army in Africa supplied, covets Malta and Suez, and risks its fleet only at good odds.
seats: [italy]
