scenario: barbarossa
turns: 2
