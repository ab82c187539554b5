# How the staff's own behaviours play. docs/ai.md lists the keys.
objectives:
  Moscow: 2
  Berlin: 2
