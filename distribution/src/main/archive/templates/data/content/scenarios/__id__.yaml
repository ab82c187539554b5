# yaml-language-server: $schema=__url__/schemas/scenario.schema.json
title: "__title__"
description: A panzer group races for one city.
start: 1941-07
turns: 2
force-pools: no
seats:
  - {id: germany, title: Germany, side: axis}
  - {id: ussr, title: USSR, side: allies}
control:
  germany: {conquered: [Poland]}
wars:
  - [germany, ussr]
units:
  - {id: ger-guderian, at: facing Minsk}
  - {id: ger-xxiv-panzer, at: facing Minsk}
  - {id: __id__-tanks, at: facing Minsk}
  - {id: __id__-guard, at: Minsk}
victory:
  objectives: [Minsk]
