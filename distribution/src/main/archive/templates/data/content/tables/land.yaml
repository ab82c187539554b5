# Merged key by key over the base game's table of this name.
terrain:
  forest: {motorised: 3}
