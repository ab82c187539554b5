package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.salient.ai.Proposal;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.staff.internal.front.Dials;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** Adds the units that our own attacks leave idle to those that an ally has declared. */
final class JointAttacks {
  private JointAttacks() {}

  /**
   * The attacks to join.
   *
   * @param own the attacks that we are about to declare
   */
  static List<Proposal> join(Council council, List<Attack> own) {
    List<Unit> idle = new ArrayList<>(council.offered());
    own.forEach(attack -> idle.removeAll(attack.attackers()));
    idle.removeIf(Worth::isHq);
    idle.sort(Comparator.comparingInt(Unit::strength).reversed());
    int left = Impulse.of(council.state()).left(council.power(), Impulse.LAND_ATTACKS) - own.size();
    List<Proposal> orders = new ArrayList<>();
    for (Attack attack : LandCombat.of(council.state()).declared()) {
      if (orders.size() < left && own.stream().noneMatch(it -> it.hex() == attack.hex())) {
        List<Unit> helpers = helpers(council, attack, idle);
        if (!helpers.isEmpty()) {
          idle.removeAll(helpers);
          String reason = "Joins the attack on " + council.map().describe(attack.hex()) + ".";
          orders.add(Proposal.of(council.send(helpers, attack.hex()), reason));
        }
      }
    }
    return orders;
  }

  /** The strongest few that add the most, since one alone may not reach a column. */
  private static List<Unit> helpers(Council council, Attack attack, List<Unit> idle) {
    List<Unit> able = idle.stream().filter(unit -> canJoin(council, attack, unit)).toList();
    if (able.isEmpty()) {
      return able;
    }
    int best = 0;
    double most = Stakes.of(council, attack).expected() + council.get(Dials.MARGIN);
    for (int count = 1; count <= able.size(); count++) {
      double gain = Stakes.of(council, attack.joinedBy(able.subList(0, count))).expected();
      if (gain > most) {
        most = gain;
        best = count;
      }
    }
    return able.subList(0, best);
  }

  private static boolean canJoin(Council council, Attack attack, Unit unit) {
    return council.map().distance(unit.hex(), attack.hex()) == 1
        && attack.attackers().stream().allMatch(it -> council.board().powers().cooperate(it, unit))
        && IntStream.of(LandCombat.of(council.state()).targets(unit))
            .anyMatch(hex -> hex == attack.hex());
  }
}
