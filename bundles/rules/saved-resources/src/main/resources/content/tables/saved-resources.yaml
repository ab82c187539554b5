# What a hex holds, of oil and of build points each.
capacity: {city: 4, port: 4, major-capital-times: 2}
# The saved build points that a hex releases in a turn.
spending: {city: 2, major-port: 2, capital: 2}
# The oil that a neutral power may add to its savings in a turn.
neutral-oil: 1
