package org.salient.model.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One id for each hex, such as its terrain, while the map is being drawn. */
final class Layer {
  private static final int ASCII = 128;

  private final String what;
  private final HexGrid grid;
  private final List<String> ids = new ArrayList<>();
  private final Map<Character, String> symbols = new HashMap<>();
  private final byte[] values;

  Layer(String what, HexGrid grid, String everywhere) {
    this.what = what;
    this.grid = grid;
    values = new byte[grid.size()];
    ids.add(everywhere);
  }

  /**
   * Forgets the ids and symbols that a fresh builder offers, so that files can define their own.
   */
  void reset() {
    ids.clear();
    symbols.clear();
  }

  byte define(String name) {
    String id = Words.id(name);
    if (!ids.contains(id)) {
      if (ids.size() > Byte.MAX_VALUE) {
        throw new IllegalArgumentException("a map has at most " + ASCII + " kinds of " + what);
      }
      ids.add(id);
    }
    return (byte) ids.indexOf(id);
  }

  void symbol(char symbol, String id) {
    if (symbol >= ASCII) {
      throw new IllegalArgumentException("the symbol '" + symbol + "' is not ASCII");
    }
    symbols.put(symbol, id);
  }

  void paint(String id, int[] hexes) {
    byte value = define(id);
    for (int hex : hexes) {
      values[hex] = value;
    }
  }

  void draw(List<String> rows) {
    if (rows.size() != grid.rows()) {
      throw new IllegalArgumentException(
          "the map has " + grid.rows() + " rows, but " + rows.size() + " are drawn");
    }
    for (int row = 0; row < rows.size(); row++) {
      draw(row, rows.get(row));
    }
  }

  void draw(int row, String text) {
    if (text.length() != grid.columns()) {
      throw new IllegalArgumentException(
          "row " + row + " has " + text.length() + " hexes, not " + grid.columns());
    }
    // One more than each symbol's value, so that 0 means "not yet met in this row".
    int[] met = new int[ASCII];
    for (int column = 0; column < text.length(); column++) {
      char symbol = text.charAt(column);
      if (symbol >= ASCII || met[symbol] == 0) {
        String id = symbols.get(symbol);
        if (id == null) {
          throw new IllegalArgumentException(
              "'" + symbol + "' in hex " + column + "," + row + " stands for no " + what);
        }
        met[symbol] = define(id) + 1;
      }
      values[row * text.length() + column] = (byte) (met[symbol] - 1);
    }
  }

  List<String> ids() {
    return List.copyOf(ids);
  }

  byte[] values() {
    return values.clone();
  }
}
