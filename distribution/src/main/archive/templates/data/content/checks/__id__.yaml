# yaml-language-server: $schema=__url__/schemas/check.schema.json
# This module's test: 'salient module check' plays this game, and fails unless the events occur.
scenario: __id__
ai: greedy
events: [land-move, standing]
