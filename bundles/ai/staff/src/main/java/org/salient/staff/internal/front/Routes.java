package org.salient.staff.internal.front;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import org.salient.model.Unit;
import org.salient.staff.internal.kit.Council;

/** The movement points from each cell to an objective, by the cheapest way. */
final class Routes {
  private static final int NO_WAY = 1 << 20;

  /** What it costs, in steps, to fight through a stack and to slip past one. */
  private static final int THROUGH = 2;

  private static final int PAST = 1;

  /** Beyond the sector a hex is taken to cost this many steps, so that known ways come first. */
  private static final int UNKNOWN = 2;

  private final Council council;
  private final Sector sector;
  private final Threats threats;
  private final Map<Key, int[]> fields = new HashMap<>();

  private record Key(int objective, boolean motorised) {}

  Routes(Council council, Sector sector, Threats threats) {
    this.council = council;
    this.sector = sector;
    this.threats = threats;
  }

  /** How many easy steps nearer to its objective a unit gets by going from one cell to another. */
  double gain(Unit unit, int objective, int from, int to) {
    Sector.Pace pace = sector.pace(unit);
    int step = pace.easiest(from);
    int[] field =
        fields.computeIfAbsent(
            new Key(objective, unit.has("motorised")), key -> field(pace, objective, step));
    return field[from] == NO_WAY || field[to] == NO_WAY
        ? 0
        : (field[from] - field[to]) / (double) step;
  }

  private int[] field(Sector.Pace pace, int objective, int step) {
    council.desk().spend(sector.size() / 5);
    int[] points = new int[sector.size()];
    Arrays.fill(points, NO_WAY);
    PriorityQueue<Long> queue = new PriorityQueue<>();
    int goal = sector.cell(objective);
    Overland way = Overland.from(council.state(), objective);
    for (int cell = 0; cell < sector.size(); cell++) {
      if (cell == goal || sector.isEdge(cell)) {
        points[cell] = UNKNOWN * step * way.to(sector.hex(cell));
        queue.add((long) points[cell] << Integer.SIZE | cell);
      }
    }
    while (!queue.isEmpty()) {
      long entry = queue.remove();
      int cell = (int) entry;
      if (entry >> Integer.SIZE == points[cell]) {
        int toll = step * (threats.holds(cell) ? THROUGH : threats.distance(cell) == 1 ? PAST : 0);
        for (int side = 0; side < Sector.SIDES; side++) {
          int from = sector.neighbour(cell, side);
          // A step's cost is dear to ask for, and most lead back to where the search has been.
          boolean mayGain = from != Sector.NONE && points[cell] + toll < points[from];
          int cost = mayGain ? pace.cost(from, (side + 3) % Sector.SIDES) : 0;
          if (cost > 0 && points[cell] + cost + toll < points[from]) {
            points[from] = points[cell] + cost + toll;
            queue.add((long) points[from] << Integer.SIZE | from);
          }
        }
      }
    }
    return points;
  }
}
