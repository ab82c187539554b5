package org.salient.staff.internal.land;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.salient.model.Unit;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.land.Supply;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** An overrun destroys its victims with no roll, so any that keeps its units in supply is made. */
final class Overruns {
  private static final long WORK_PER_STACK = 50;

  private Overruns() {}

  static void make(Council council, Marches marches) {
    Map<Integer, List<Unit>> stacks =
        council.offered().stream()
            .filter(unit -> !Worth.isHq(unit))
            .collect(Collectors.groupingBy(Unit::hex, TreeMap::new, Collectors.toList()));
    for (List<Unit> stack : stacks.values()) {
      if (stack.stream().anyMatch(unit -> unit.has("armour") || unit.has("mechanised"))) {
        make(council, marches, stack);
      }
    }
  }

  private static void make(Council council, Marches marches, List<Unit> stack) {
    council.desk().spend(WORK_PER_STACK);
    Reach reach = Movement.of(council.state()).reach(stack);
    List<Integer> victims =
        IntStream.of(reach.hexes())
            .filter(hex -> reach.overruns(hex) && !reach.spends(hex))
            .boxed()
            .sorted(Comparator.comparingDouble(hex -> -Worth.of(council.enemiesAt(hex))))
            .toList();
    for (int hex : victims) {
      Marches.Mark mark = marches.mark();
      if (marches.make(stack, hex, "Overruns the enemy at " + council.map().describe(hex) + ".")
          && stack.stream().allMatch(Supply.of(council.state())::isSupplied)) {
        return;
      }
      marches.undo(mark);
    }
  }
}
