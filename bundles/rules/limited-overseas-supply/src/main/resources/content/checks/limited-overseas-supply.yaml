# The game for 'salient module check': this rule needs troops overseas.
scenario: guadalcanal
turns: 1
