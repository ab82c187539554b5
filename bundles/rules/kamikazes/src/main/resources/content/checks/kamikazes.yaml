scenario: guadalcanal
turns: 2
