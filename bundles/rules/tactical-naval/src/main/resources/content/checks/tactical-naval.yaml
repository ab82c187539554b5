scenario: guadalcanal
ai: default
turns: 2
events: [tactical-naval-battle]
