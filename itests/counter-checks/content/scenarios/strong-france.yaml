extends: scenarios/global-war
title: Global War with a strong France
description: The French army has twice its strength.
units:
  - setups/1939-europe
  - setups/1939-pacific
  - {id: fra-extra, name: Extra Corps, power: france, type: infantry, size: corps,
     strength: 5, move: 3, at: near Reims, count: 24}
