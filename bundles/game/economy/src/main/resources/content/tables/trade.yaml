# What a power or a country sends a power in every turn, from `since` to `until` if they are given.
# An agreement sleeps while a power that it names is out of play, or the two parties are at war.
soviet-supplies: {from: ussr, to: germany, resources: 5, oil: 2}
german-machinery: {from: germany, to: ussr, build-points: 2}
american-supplies: {from: usa, to: japan, resources: 2, oil: 2}
japanese-silk: {from: japan, to: usa, build-points: 1}
east-indies-to-japan: {from: netherlands-east-indies, to: japan, oil: 2}
east-indies-to-britain: {from: netherlands-east-indies, to: commonwealth, oil: 2}
venezuela-to-usa: {from: venezuela, to: usa, oil: 3}
venezuela-to-britain: {from: venezuela, to: commonwealth, oil: 3}
romania-to-germany: {from: romania, to: germany, oil: 2}
romania-to-italy: {from: romania, to: italy, oil: 1}
swedish-ore: {from: sweden, to: germany, resources: 3}
hungarian-bauxite: {from: hungary, to: germany, resources: 1}
turkish-chrome: {from: turkey, to: germany, resources: 1}
persian-oil: {from: persia, to: commonwealth, oil: 1}
iraqi-oil: {from: iraq, to: france, oil: 1}
