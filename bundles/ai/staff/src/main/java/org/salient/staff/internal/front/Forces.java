package org.salient.staff.internal.front;

import java.util.List;
import org.salient.model.Unit;
import org.salient.model.map.WorldMap;

/** One side's land units as they stood at one moment, whatever is tried afterwards. */
final class Forces {
  /** Strength counts towards a hex from up to this far away, less with distance. */
  private static final int LOCAL = 6;

  private final WorldMap map;
  private final int[] hexes;
  private final int[] strengths;

  Forces(WorldMap map, List<Unit> units) {
    this.map = map;
    hexes = units.stream().mapToInt(Unit::hex).toArray();
    strengths = units.stream().mapToInt(Unit::strength).toArray();
  }

  /** The distance to the nearest unit, as the crow flies. */
  int nearest(int hex) {
    int least = Threats.FAR;
    for (int other : hexes) {
      least = Math.min(least, map.distance(hex, other));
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

  /**
   * The strength around a hex.
   *
   * @param remote what a unit counts that is anywhere in the theatre, where one in the hex counts 1
   */
  double around(int hex, double remote) {
    double sum = 0;
    for (int index = 0; index < hexes.length; index++) {
      int gap = map.distance(hex, hexes[index]);
      if (gap < Overland.HORIZON) {
        sum += strengths[index] * Math.max(remote, (LOCAL - gap) / (double) LOCAL);
      }
    }
    return sum;
  }
}
