build:
  cost: 15
  turns: 1
  text: One great effort by an HQ, in an impulse of your choice.

# Given once, when the rule is first switched on.
start: {germany: 1, japan: 1, commonwealth: 1, usa: 1, ussr: 1}

multiple: 2   # of attack strengths in a land action, and of bombing ratings in an air action

advice:
  land: 14      # AIs spend a chit if it tips attacks on so much enemy strength,
  air: 24       # or adds so many bombing factors
  odds: [1.5, 4]  # It tips an attack that would have these odds without it.
  front: 10     # They buy one if so many of their units face the enemy,
  every: 6      # and at most once in so many turns.
