scenario: day-of-infamy
turns: 1
