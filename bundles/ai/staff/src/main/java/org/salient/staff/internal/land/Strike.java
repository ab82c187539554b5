package org.salient.staff.internal.land;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.model.Unit;

/**
 * A planned attack.
 *
 * @param target the cell under attack
 * @param attackers each unit, with the cell from which it attacks
 * @param support the aircraft and ships of both sides that it reckons with
 * @param column the odds, such as "3:1"
 * @param good whether the odds reach the doctrine's threshold for the table
 * @param gain what it is expected to gain, less what its units could have done instead
 */
record Strike(
    int target,
    Map<Unit, Integer> attackers,
    List<Unit> support,
    String column,
    double ratio,
    boolean blitz,
    boolean good,
    double gain) {

  List<Unit> units() {
    return List.copyOf(attackers.keySet());
  }

  /** The attackers with one more. */
  Map<Unit, Integer> plus(Unit unit, int cell) {
    Map<Unit, Integer> more = new LinkedHashMap<>(attackers);
    more.put(unit, cell);
    return more;
  }

  int strength() {
    return attackers.keySet().stream().mapToInt(Unit::strength).sum();
  }
}
