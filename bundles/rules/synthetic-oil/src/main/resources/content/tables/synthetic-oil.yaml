build:
  cost: 7
  turns: 4
  yields: oil
  text: Yields one oil in every turn.
repair:
  cost: 4
  turns: 2
  yields: oil
  text: Puts a destroyed oil field or plant back to work.
# The year from which each of a power's plants can be built.
plants:
  germany: [1936, 1938, 1940, 1941]
  italy: [1940]
  japan: [1939]
  commonwealth: [1938, 1940]
  france: [1939]
  usa: [1940, 1941]
  ussr: [1940]
