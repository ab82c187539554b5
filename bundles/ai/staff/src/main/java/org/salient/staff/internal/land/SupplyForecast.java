package org.salient.staff.internal.land;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.salient.model.Unit;
import org.salient.model.land.Supply;
import org.salient.model.land.Zoc;
import org.salient.model.map.HexGrid;
import org.salient.staff.internal.front.Front;
import org.salient.staff.internal.front.Sector;
import org.salient.staff.internal.kit.Council;

/**
 * Where units should be in supply once all have moved: where they could trace it now, and near
 * where the HQs are going, over ground that the advance will take. It hopes for the best, and is
 * corrected when the plan is tried against the rules.
 */
final class SupplyForecast {
  private final Council council;
  private final Front front;
  private final Supply supply;
  private final BitSet expected = new BitSet();
  private final BitSet disproved = new BitSet();

  SupplyForecast(Council council, Front front) {
    this.council = council;
    this.front = front;
    supply = Supply.of(council.state());
  }

  /** Counts on a source in a cell. */
  void expectSource(int source) {
    Sector sector = front.sector();
    Zoc zoc = Zoc.of(council.state());
    Map<Integer, Integer> steps = new HashMap<>(Map.of(source, 0));
    Deque<Integer> queue = new ArrayDeque<>(steps.keySet());
    while (!queue.isEmpty()) {
      int cell = queue.remove();
      int length = steps.getOrDefault(cell, 0);
      int hex = sector.hex(cell);
      expected.set(cell);
      boolean open = front.ours().holds(cell) || !zoc.isEnemyZoc(hex, council.power());
      for (int side = 0; side < HexGrid.DIRECTIONS && open && length < supply.range(hex); side++) {
        int next = sector.neighbour(cell, side);
        if (next != Sector.NONE
            && !front.threats().holds(next)
            && steps.putIfAbsent(next, length + 1) == null) {
          queue.add(next);
        }
      }
    }
  }

  void disprove(int cell) {
    disproved.set(cell);
  }

  boolean isSupplied(Unit unit, int cell) {
    return !disproved.get(cell)
        && (expected.get(cell) || supply.canTrace(unit, front.sector().hex(cell)));
  }
}
