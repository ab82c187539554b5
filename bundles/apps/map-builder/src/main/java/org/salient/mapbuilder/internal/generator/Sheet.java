package org.salient.mapbuilder.internal.generator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.salient.mapbuilder.internal.generator.Hexes.Side;
import org.salient.model.map.HexGrid;

/** The map so far, which each stage of the generator adds to. */
final class Sheet {
  static final String SEA = "sea";
  static final String LAKE = "lake";
  static final String CLEAR = "clear";

  final String[] terrain = new String[Hexes.GRID.size()];

  /** Empty where none is known yet. */
  final String[] country = new String[Hexes.GRID.size()];

  /** The continent or island that most of a land hex belongs to. */
  final int[] mass = new int[Hexes.GRID.size()];

  final Map<Integer, Site> sites = new TreeMap<>();
  private final Map<String, Set<Side>> features = new HashMap<>();

  Sheet() {
    Arrays.fill(terrain, SEA);
    Arrays.fill(country, "");
  }

  boolean isLand(int hex) {
    return hex != HexGrid.NONE && !terrain[hex].equals(SEA) && !terrain[hex].equals(LAKE);
  }

  boolean isSea(int hex) {
    return terrain[hex].equals(SEA);
  }

  BitSet landWhere(IntPredicate test) {
    BitSet hexes = new BitSet();
    for (int hex = 0; hex < terrain.length; hex++) {
      if (test.test(hex) && isLand(hex)) {
        hexes.set(hex);
      }
    }
    return hexes;
  }

  int[] land() {
    return landWhere(hex -> true).stream().toArray();
  }

  /** Every side between two land hexes, once. */
  List<Side> landSides() {
    List<Side> sides = new ArrayList<>();
    for (int hex : land()) {
      for (int direction = 1; direction <= 3; direction++) {
        if (isLand(Hexes.GRID.neighbour(hex, direction))) {
          sides.add(new Side(hex, direction));
        }
      }
    }
    return sides;
  }

  /** The sides with a feature: canonical ones, or for a fort those of the hexes it protects. */
  Set<Side> sides(String feature) {
    return features.computeIfAbsent(feature, key -> new HashSet<>());
  }

  boolean has(String feature, Side side) {
    return sides(feature).contains(side.canonical());
  }

  /** Whether only water lies on a side, with no ferry across it. */
  boolean isWater(Side side) {
    return has(SEA, side) || has(LAKE, side);
  }
}
