scenario: guadalcanal
turns: 2
events: [tactical-naval-battle]
