extends: scenarios/global-war
title: Global War with a strong USSR
description: The Red Army has five times its strength.
units:
  - setups/1939-europe
  - setups/1939-pacific
  - {id: sov-extra, name: Extra Army, power: ussr, type: infantry, size: army,
     strength: 8, move: 3, at: near Minsk, count: 62}
