multiples:
  # One value for each year from the first. The last holds from then on.
  first-year: 1939
  powers:
    germany:      [0.75, 1.00, 1.00, 1.25, 1.50, 1.50, 1.50]
    italy:        [0.50, 0.50, 0.75, 1.00, 1.00, 1.25, 1.25]
    japan:        [0.50, 0.75, 1.00, 1.25, 1.25, 1.50, 1.50]
    commonwealth: [0.50, 0.75, 1.00, 1.25, 1.25, 1.50, 1.50]
    france:       [0.50, 0.75, 1.00, 1.00, 1.25, 1.25, 1.25]
    usa:          [0.25, 0.25, 0.50, 1.25, 1.75, 2.00, 2.25]
    ussr:         [0.25, 0.50, 1.00, 1.25, 1.50, 1.75, 1.75]
    china:        [0.25, 0.25, 0.50, 0.50, 0.75, 0.75, 1.00]
  others: 1
  # Added while a supplied enemy land unit is in the power's chief home country,
  invaded: 0.25
  # and in a turn in which its land units are attacked there.
  attacked: 0.25

# How many more units of a class may be built than in the turn before.
gearing: {convoy: 4, others: 1}

# A repair costs this much of one cycle, and at least 1.
repair: {cost-percent: 50, turns: 2}

# The years after which a counter may be scrapped.
scrapping-age: {at-war: 3, neutral: 4}

# The lent build points that a hex can receive for being each of a city, a major port and a capital.
lend-lease-per-feature: 2

# The convoy point that a scenario's `convoys` lays.
convoy: {name: Convoy, type: convoy, move: 3}
