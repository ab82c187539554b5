package org.salient.staff.internal.front;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.salient.model.Unit;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** One side's land units as they stood at one moment, whatever is tried afterwards. */
final class Forces {
  /** Strength counts towards a hex from up to this far away, less with distance. */
  private static final int LOCAL = 6;

  private final HexGrid grid;

  /** The stacks, column by column, so that a search can keep to the columns nearby. */
  private final int[] hexes;

  private final int[] strengths;

  /** How far down each stands, in halves of a hex, for distances that need no call to the map. */
  private final int[] halfRows;

  /** Where each column's stacks begin, and last where they all end. */
  private final int[] starts;

  Forces(WorldMap map, List<Unit> units) {
    grid = map.grid();
    Map<Integer, Integer> stacks = new HashMap<>();
    units.forEach(unit -> stacks.merge(unit.hex(), unit.strength(), Integer::sum));
    starts = new int[grid.columns() + 1];
    stacks.keySet().forEach(hex -> starts[grid.column(hex) + 1]++);
    for (int column = 0; column < grid.columns(); column++) {
      starts[column + 1] += starts[column];
    }
    hexes = new int[stacks.size()];
    strengths = new int[stacks.size()];
    halfRows = new int[stacks.size()];
    int[] next = starts.clone();
    stacks.forEach(
        (hex, strength) -> {
          int index = next[grid.column(hex)]++;
          hexes[index] = hex;
          strengths[index] = strength;
          halfRows[index] = halfRow(hex);
        });
  }

  /** The distance to the nearest unit, as the crow flies. */
  int nearest(int hex) {
    int least = Threats.FAR;
    int own = grid.column(hex);
    for (int ring = 0; ring < 2 * least; ring++) {
      int column = column(own, ring % 2 == 0 ? ring / 2 : -1 - ring / 2);
      for (int index = first(column); index < end(column); index++) {
        least = Math.min(least, grid.distance(hex, hexes[index]));
      }
    }
    return least;
  }

  /** The distance to the nearest unit by land. */
  int nearest(Overland from) {
    int least = Overland.HORIZON;
    for (int other : hexes) {
      least = Math.min(least, from.to(other));
    }
    return least;
  }

  /** The strength within so many hexes of one. */
  double within(int hex, int radius) {
    double sum = 0;
    for (int index = 0; index < hexes.length; index++) {
      sum += grid.distance(hex, hexes[index]) <= radius ? strengths[index] : 0;
    }
    return sum;
  }

  /**
   * The strength around a hex.
   *
   * @param remote what a unit counts that is anywhere in the theatre, where one in the hex counts 1
   */
  double around(int hex, double remote) {
    int reach = remote > 0 ? Overland.HORIZON : LOCAL;
    int span = 2 * reach - 1;
    int width = grid.wraps() ? Math.min(span, grid.columns()) : span;
    long local = 0;
    long far = 0;
    int own = grid.column(hex);
    int down = halfRow(hex);
    for (int across = 0; across < width; across++) {
      int column = column(own, across - width / 2);
      int sideways = Math.abs(across - width / 2);
      for (int index = first(column); index < end(column); index++) {
        int gap = sideways + Math.max(0, (Math.abs(down - halfRows[index]) - sideways) / 2);
        if (gap < LOCAL && LOCAL - gap > remote * LOCAL) {
          local += (long) strengths[index] * (LOCAL - gap);
        } else if (gap < reach) {
          far += strengths[index];
        }
      }
    }
    return local / (double) LOCAL + remote * far;
  }

  private int halfRow(int hex) {
    return 2 * grid.row(hex) + (grid.column(hex) & 1);
  }

  /** The column so far east of another, or -1 beyond the edge of the map. */
  private int column(int from, int east) {
    int columns = grid.columns();
    int column = from + east;
    if (column >= 0 && column < columns) {
      return column;
    }
    return grid.wraps() ? Math.floorMod(column, columns) : -1;
  }

  private int first(int column) {
    return column < 0 ? 0 : starts[column];
  }

  private int end(int column) {
    return starts[column + 1];
  }
}
