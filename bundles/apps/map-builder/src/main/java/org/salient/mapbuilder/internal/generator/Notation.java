package org.salient.mapbuilder.internal.generator;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.salient.mapbuilder.internal.generator.Hexes.Side;
import org.salient.model.map.HexGrid;

/** Writes hexes and sides as the map's documents list them. */
final class Notation {
  private static final int LINE_WIDTH = 90;

  /** A line never runs on into the next band of rows, so that a small change has a small diff. */
  private static final int ROWS_A_BAND = 8;

  private Notation() {}

  static List<String> hexes(BitSet hexes) {
    Map<Integer, String> items = new TreeMap<>();
    int columns = Hexes.GRID.columns();
    int first = hexes.nextSetBit(0);
    while (first >= 0) {
      int row = Hexes.GRID.row(first);
      int last = Math.min(hexes.nextClearBit(first), (row + 1) * columns) - 1;
      String range = last == first ? "" : Hexes.GRID.column(first) + "-";
      items.put(first, range + Hexes.GRID.name(last));
      first = hexes.nextSetBit(last + 1);
    }
    return lines(items, ROWS_A_BAND);
  }

  static List<String> sides(Collection<Side> sides) {
    Map<Integer, SortedSet<Integer>> directions = new TreeMap<>();
    for (Side side : sides) {
      directions.computeIfAbsent(side.hex(), hex -> new TreeSet<>()).add(side.direction());
    }
    Map<Integer, String> items = new TreeMap<>();
    directions.forEach(
        (hex, all) ->
            items.put(
                hex,
                all.stream()
                    .map(HexGrid::directionName)
                    .collect(Collectors.joining("+", Hexes.GRID.name(hex) + ":", ""))));
    return lines(items, 1);
  }

  static String side(Side side) {
    return sides(List.of(side)).get(0);
  }

  private static List<String> lines(Map<Integer, String> items, int rowsABand) {
    List<String> lines = new ArrayList<>();
    int band = -1;
    for (Map.Entry<Integer, String> item : items.entrySet()) {
      int itemBand = Hexes.GRID.row(item.getKey()) / rowsABand;
      int last = lines.size() - 1;
      if (itemBand == band && lines.get(last).length() + item.getValue().length() < LINE_WIDTH) {
        lines.set(last, lines.get(last) + " " + item.getValue());
      } else {
        lines.add(item.getValue());
      }
      band = itemBand;
    }
    return lines;
  }
}
