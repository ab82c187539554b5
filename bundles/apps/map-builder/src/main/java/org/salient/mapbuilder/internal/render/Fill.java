package org.salient.mapbuilder.internal.render;

import java.awt.Color;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.salient.model.map.Country;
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

  private static final float FIRST_HUE = 0.12f;

  /** The colour of each hex of a map. */
  IntFunction<Color> of(WorldMap map) {
    if (this == WEATHER) {
      return hex -> pastel(map.weatherZoneIndex(hex), map.isLand(hex) ? 0.45f : 0.15f);
    } else if (this == COUNTRIES) {
      Map<String, Integer> shades = shadesOfOwners(map);
      return hex ->
          map.country(hex)
              .map(country -> pastel(shades.getOrDefault(country.owner(), 0), 0.33f))
              .orElseGet(() -> terrain(map, hex));
    }
    return hex -> terrain(map, hex);
  }

  private static Color terrain(WorldMap map, int hex) {
    Integer known = TERRAIN_COLOURS.get(map.terrain(hex));
    return known == null ? pastel(map.terrainIndex(hex), 0.5f) : new Color(known);
  }

  /**
   * Gives each sovereign, with its possessions, the first shade that none of its neighbours has.
   */
  private static Map<String, Integer> shadesOfOwners(WorldMap map) {
    Map<String, Set<String>> neighbours = new TreeMap<>();
    for (Country country : map.countries()) {
      Set<String> met = neighbours.computeIfAbsent(country.owner(), owner -> new HashSet<>());
      for (int hex : country.hexes()) {
        for (int near : map.grid().within(hex, 1)) {
          map.country(near).ifPresent(other -> met.add(other.owner()));
        }
      }
    }
    Map<String, Integer> shades = new HashMap<>();
    neighbours.forEach(
        (owner, met) -> {
          List<Integer> taken = met.stream().map(other -> shades.getOrDefault(other, -1)).toList();
          int shade = 0;
          while (taken.contains(shade)) {
            shade++;
          }
          shades.put(owner, shade);
        });
    return shades;
  }

  private static Color pastel(int number, float saturation) {
    return Color.getHSBColor(FIRST_HUE + number * HUE_STEP, saturation, 0.92f);
  }
}
