package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.model.Unit;
import org.salient.staff.internal.front.Dials;
import org.salient.staff.internal.front.Front;
import org.salient.staff.internal.front.Sector;
import org.salient.staff.internal.front.Threats;
import org.salient.staff.internal.kit.Council;

/**
 * Tries each endangered stretch of the line a step further back. A unit that left it alone would
 * open a gap, so placing units one at a time never finds that all should go.
 */
final class Withdrawals {
  /** A stretch is the units within this many hexes of an endangered stack, and of the enemy. */
  private static final int STRETCH = 2;

  private static final double ALARMING = 0.8;

  private static final double SOME_DANGER = 0.1;

  private final Council council;
  private final Front front;
  private final Positioner positioner;

  Withdrawals(Council council, Front front, Positioner positioner) {
    this.council = council;
    this.front = front;
    this.positioner = positioner;
  }

  void consider(List<Unit> free) {
    List<Unit> line = new ArrayList<>(free);
    line.removeIf(unit -> front.threats().distance(cell(unit)) > STRETCH);
    line.removeIf(unit -> front.appraisal().alarm(cell(unit)) < ALARMING);
    for (int centre :
        line.isEmpty() ? List.<Integer>of() : front.appraisal().endangered(SOME_DANGER)) {
      int hex = front.sector().hex(centre);
      List<Unit> stretch =
          line.stream()
              .filter(it -> council.map().distance(hex, front.sector().hex(cell(it))) <= STRETCH)
              .toList();
      if (stretch.size() > 1) {
        line.removeAll(stretch);
        tryBack(stretch, front.appraisal().concerned(centre));
      }
    }
  }

  private void tryBack(List<Unit> stretch, List<Threats.Stack> concerned) {
    double standing = worth(stretch, concerned);
    Map<Unit, Integer> before = new LinkedHashMap<>();
    stretch.forEach(unit -> before.put(unit, cell(unit)));
    stretch.forEach(unit -> front.ours().put(unit, Sector.NONE));
    boolean placed = true;
    for (Map.Entry<Unit, Integer> each : before.entrySet()) {
      int gap = front.threats().distance(each.getValue());
      placed = placed && positioner.place(each.getKey(), it -> front.threats().distance(it) > gap);
    }
    if (!placed || worth(stretch, concerned) < standing + council.get(Dials.STAND_FAST)) {
      before.forEach(front.ours()::put);
    }
  }

  private double worth(List<Unit> stretch, List<Threats.Stack> concerned) {
    return front.appraisal().against(concerned)
        + stretch.stream().mapToDouble(positioner::worthInPlace).sum();
  }

  private int cell(Unit unit) {
    return front.ours().cell(unit);
  }
}
