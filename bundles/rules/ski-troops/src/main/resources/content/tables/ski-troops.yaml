# In these weathers a ski unit has its strength multiplied, and pays at most this cost for a hex.
weather: [snow, blizzard]
multiple: 2
cost: 1

# AIs build one that would arrive in one of these turns of the year, from 1 for Jan/Feb, if at
# least so many of their units face the enemy in these weather zones.
advice:
  turns: [1, 5, 6]
  units: 3
  zones: [arctic, north-temperate]
