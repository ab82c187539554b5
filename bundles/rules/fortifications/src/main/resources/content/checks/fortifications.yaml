scenario: barbarossa
turns: 2
ai: greedy
