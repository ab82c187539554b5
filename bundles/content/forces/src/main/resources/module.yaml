id: forces
kind: content
version: 0.1.0
base: true
title: Forces
help: The powers, their counters, and the tables of the sequence of play.
