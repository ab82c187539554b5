id: ussr
kind: ai
version: 0.1.0
title: Soviet high command
help: >
  Gives up ground to save the army, stands on rivers and in cities, and strikes back where the
  enemy has outrun his support.
seats: [ussr]
