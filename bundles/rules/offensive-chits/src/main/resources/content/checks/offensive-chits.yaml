scenario: barbarossa
turns: 1
ai: random
events: [offensive]
