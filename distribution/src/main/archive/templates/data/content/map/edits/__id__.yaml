# yaml-language-server: $schema=__url__/schemas/map-edits.schema.json
# See the result with: salient map render minsk.png --around Minsk --numbers
- {sides: "197,47:NW+SW", add: fort}
