scenario: barbarossa
turns: 1
events: [carpet-bombing]
