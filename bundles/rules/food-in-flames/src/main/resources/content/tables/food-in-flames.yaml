power: commonwealth
# The region whose factories count.
destination: great-britain
# The production points that each country earns.
origins: {australia: 1, india: 1, south-africa: 1}
