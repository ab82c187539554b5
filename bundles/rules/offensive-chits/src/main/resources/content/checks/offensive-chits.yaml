scenario: barbarossa
turns: 1
events: [offensive]
