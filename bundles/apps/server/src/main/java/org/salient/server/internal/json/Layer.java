package org.salient.server.internal.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.salient.api.data.Data;
import org.salient.model.map.HexGrid;

/** An id, or none, for each hex of a map. */
final class Layer {
  static final int NONE = -1;

  private final HexGrid grid;
  private final List<String> ids;
  private final int[] indexes;

  Layer(HexGrid grid, List<String> ids, IntUnaryOperator indexOfHex) {
    this.grid = grid;
    this.ids = ids;
    this.indexes = new int[grid.size()];
    Arrays.setAll(indexes, indexOfHex);
  }

  /** Packs a number for each hex into pairs of a value and how often it repeats. */
  static List<Integer> runs(int size, IntUnaryOperator valueOfHex) {
    List<Integer> runs = new ArrayList<>();
    int start = 0;
    for (int hex = 1; hex <= size; hex++) {
      if (hex == size || valueOfHex.applyAsInt(hex) != valueOfHex.applyAsInt(start)) {
        runs.add(valueOfHex.applyAsInt(start));
        runs.add(hex - start);
        start = hex;
      }
    }
    return runs;
  }

  Data json() {
    return Data.map("ids", ids, "runs", runs(indexes.length, hex -> indexes[hex]));
  }

  /** Whether {@link #changesSince} can compare the two. */
  boolean fits(Layer other) {
    return indexes.length == other.indexes.length && ids.equals(other.ids);
  }

  /** The new id, or empty text, by the name of each hex that differs. */
  Data changesSince(Layer before) {
    Map<String, String> changes = new LinkedHashMap<>();
    for (int hex = 0; before != this && hex < indexes.length; hex++) {
      if (indexes[hex] != before.indexes[hex]) {
        changes.put(grid.name(hex), indexes[hex] == NONE ? "" : ids.get(indexes[hex]));
      }
    }
    return Data.of(changes);
  }
}
