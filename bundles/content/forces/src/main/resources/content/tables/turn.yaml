# The bonus to the favoured side's initiative roll, box by box from the middle of the track.
initiative-track: [0, 1, 2]

# The highest roll of a ten-sided die that ends the turn, box by box. The marker starts in the
# first box, and the weather says how far it moves after each impulse.
impulse-track: [0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9]

# What is added to that number, unless it is 0, when a side's powers pass.
passing: {all: 2, all-but-one: 1}
