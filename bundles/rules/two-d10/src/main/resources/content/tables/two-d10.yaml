# Land combat on two ten-sided dice. All cells are Salient's own; tables/land-combat explains them.

# What each column of odds adds to the roll.
odds:
  {"1:3": -2, "1:2": 0, "1:1": 2, "3:2": 3, "2:1": 4, "3:1": 6, "4:1": 8, "5:1": 10, "6:1": 12,
   "7:1": 14, "8:1": 16, "9:1": 18, "10:1": 20, "11:1": 22, "12:1": 24, "13:1": 26}

modifiers:
  column: 2 # for each column gained or lost, as to weather
  spent-corps: 2
  spent-division: 1
  attacking-armour: 1 # for each corps that blitzes open ground in fine weather
  defending-armour: -2 # for each corps on open ground in fine weather
  paratroop: 1 # for each corps that drops
  city: -1
  factories: -1 # further, for a city with two or more

# On top of the columns that a terrain costs.
terrain: {jungle: -2}

# A row holds from its total up to the next row. The first also holds for anything lower.
assault:
  {5: 3/0, 6: 2/0, 9: 1/0, 11: 2/1, 13: 1/1, 14: 2/2, 15: 1/1+, 16: 0/1, 17: 1/2, 18: 1/2+,
   19: 1/2R+, 20: 0/2R+, 21: 0/2S+, 22: 0/3S+, 23: 0/3S*}
blitz:
  {6: 2/0, 7: 1/0, 11: 0/0, 13: 1/1, 14: 1/1+, 15: 1/1R, 16: 0/0R+, 17: 0/0S+, 18: 0/0B+,
   19: 0/1S+, 20: 0/1B+, 21: 0/1B*, 22: 0/2B*, 23: 0/3B*}
