build:
  cost: 8
  turns: 4
  yields: factory
  text: A blue factory in a home city. It needs a resource in every turn.
repair:
  cost: 4
  turns: 2
  yields: factory
  text: Puts a destroyed factory back to work.
most-blue-per-city: 2
