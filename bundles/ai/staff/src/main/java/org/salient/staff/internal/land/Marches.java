package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.List;
import org.salient.ai.Proposal;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.land.Movement;
import org.salient.staff.internal.kit.Council;

/** The moves of a plan, each made on the what-if state by the real rules as it is added. */
final class Marches {
  private static final long WORK_PER_MOVE = 60;

  private final Council council;
  private final List<Proposal> orders = new ArrayList<>();

  /** A point to which the moves can be taken back. */
  record Mark(int state, int orders) {}

  Marches(Council council) {
    this.council = council;
  }

  static boolean isLegal(Council council, Unit unit, int hex) {
    return isLegal(council, List.of(unit), hex);
  }

  private static boolean isLegal(Council council, List<Unit> units, int hex) {
    council.desk().spend(WORK_PER_MOVE);
    return Impulse.of(council.state()).left(council.power(), Impulse.LAND_MOVES) >= units.size()
        && Movement.of(council.state()).objection(units, hex).isEmpty();
  }

  /** Makes a move if the rules allow it, and tells whether they did. */
  boolean make(List<Unit> units, int hex, String reason) {
    if (!isLegal(council, units, hex)) {
      return false;
    }
    orders.add(Proposal.of(council.send(units, hex), reason));
    Movement.of(council.state()).move(council.state(), units, hex);
    return true;
  }

  Mark mark() {
    return new Mark(council.state().mark(), orders.size());
  }

  void undo(Mark mark) {
    council.state().rollback(mark.state());
    orders.subList(mark.orders(), orders.size()).clear();
  }

  List<Proposal> orders() {
    return orders;
  }
}
