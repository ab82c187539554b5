package org.salient.mapbuilder.internal.render;

import java.awt.Color;
import java.util.Map;
import org.salient.model.map.WorldMap;

/** What the colour of a hex tells. */
public enum Fill {
  TERRAIN,
  COUNTRIES,
  WEATHER;

  private static final Map<String, Integer> TERRAIN_COLOURS =
      Map.ofEntries(
          Map.entry("sea", 0xb5d3e7),
          Map.entry("lake", 0x9cc4ea),
          Map.entry("clear", 0xe6e5bd),
          Map.entry("forest", 0x9cbd82),
          Map.entry("jungle", 0x559662),
          Map.entry("mountain", 0xbb9f80),
          Map.entry("swamp", 0x8dc2b6),
          Map.entry("desert", 0xf3dd9f),
          Map.entry("desert-mountain", 0xd6ad6b),
          Map.entry("tundra", 0xc8cec4),
          Map.entry("ice", 0xf7fafc),
          Map.entry("qattara", 0xb8a98f));

  /** Steps round the colour wheel by the golden ratio, so that near numbers look far apart. */
  private static final float HUE_STEP = 0.618034f;

  Color of(WorldMap map, int hex) {
    if (this == WEATHER) {
      return pastel(map.weatherZoneIndex(hex), map.isLand(hex) ? 0.45f : 0.15f);
    } else if (this == COUNTRIES && map.countryIndex(hex) >= 0) {
      String owner = map.countries().get(map.countryIndex(hex)).owner();
      return pastel(map.countries().named(owner).index(), 0.35f);
    }
    Integer known = TERRAIN_COLOURS.get(map.terrain(hex));
    return known == null ? pastel(map.terrainIndex(hex), 0.5f) : new Color(known);
  }

  private static Color pastel(int number, float saturation) {
    return Color.getHSBColor(number * HUE_STEP, saturation, 0.92f);
  }
}
