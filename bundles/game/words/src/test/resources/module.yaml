id: house
kind: rule
version: 1
settings:
  share: {type: integer, default: 50}
