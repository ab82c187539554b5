# Of the convoy points that no chain is using, so many in a hundred are offered as tankers.
tanker-share: 34
# What it costs a pack with Walther boats to avoid a round, in surprise points.
walther-avoids: 2
# The bombing points of a missile strike, by the roll of a d10.
missiles: [0, 0, 0, 0, 0, 1, 1, 1, 1, 2]
