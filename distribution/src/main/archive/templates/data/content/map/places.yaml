# yaml-language-server: $schema=__url__/schemas/places.schema.json
# Merged key by key over the world's places. See the result with: salient map show Minsk
minsk: {oil: 1}
