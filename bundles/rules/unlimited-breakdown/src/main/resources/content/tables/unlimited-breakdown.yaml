# The types that break down. For each, the types that the second division may have, with what is
# added to the parent's movement for it and the least that this may come to.
infantry: {infantry: {add: 0}, motorised: {add: 1}}
paratroop: {infantry: {add: 0}, motorised: {add: 1}}
marine: {infantry: {add: 0}, motorised: {add: 1}}
mountain: {infantry: {add: 0}, motorised: {add: 1}}
motorised: {infantry: {add: -1}, motorised: {add: 0}}
cavalry: {infantry: {add: -1}, motorised: {add: 0}}
mechanised: {infantry: {add: -2, least: 3}, motorised: {add: -1, least: 4}}
armour: {infantry: {add: -2, least: 3}, motorised: {add: -1, least: 4}}
