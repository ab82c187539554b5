scenario: guadalcanal
turns: 1
ai: random
