# The countries whose aircraft may do it, and what their factors are multiplied by.
countries: [japan]
multiple: 2

# For AIs, in percent.
advice:
  damage: 35     # a damaged ship, of a sunken one
  aircraft: 130  # an aircraft and its crew, of its cost
