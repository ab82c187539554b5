package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.ai.Proposal;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Zoc;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** The two things that an HQ can give up the rest of its turn for: support and reorganisation. */
final class HqDuties {
  /** What readying a unit in contact is worth in itself, as a spent one helps the enemy's roll. */
  private static final double STEADIED = 0.6;

  /** The worth of each point of strength in contact that can attack again, early in a turn. */
  private static final double SECOND_BLOW = 0.2;

  /** A spent HQ holds up all that it supplies, and so costs more than another unit of its worth. */
  private static final double STANDSTILL = 1.8;

  private static final double LEAST_GAIN = 0.3;

  private HqDuties() {}

  private static double costOf(Council council, Unit hq) {
    return LEAST_GAIN + STANDSTILL * Stakes.ofSpending(council, hq);
  }

  static Optional<Proposal> support(Council council) {
    Proposal best = Proposal.of(Answer.DONE, "The HQs are worth more ready than in support.");
    double most = 0;
    for (Attack attack : LandCombat.of(council.state()).declared()) {
      boolean ours = !council.isEnemy(attack.attackers().get(0));
      for (Unit hq : council.offered()) {
        Answer answer = council.send(List.of(hq), attack.hex());
        if (council.map().distance(hq.hex(), attack.hex()) <= 1 && council.allows(answer)) {
          Attack helped = ours ? attack.supportedBy(hq) : attack.opposedBy(hq);
          double change =
              Stakes.of(council, helped).expected() - Stakes.of(council, attack).expected();
          double gain = (ours ? change : -change) - costOf(council, hq);
          if (gain > most) {
            most = gain;
            best = Proposal.of(answer, "The better odds are worth a spent HQ.");
          }
        }
      }
    }
    return Optional.of(best);
  }

  static Optional<Proposal> reorganise(Council council) {
    if (!(council.decision().form() instanceof Form.Assign form)) {
      return Optional.empty();
    }
    List<Unit> spent = new ArrayList<>(council.offered());
    spent.sort(Comparator.comparingDouble(unit -> -relief(council, unit)));
    Map<String, List<Unit>> served = new LinkedHashMap<>();
    for (Unit unit : spent) {
      for (Option hq : form.targets(council.state(), List.of(unit.id()))) {
        List<Unit> units = served.computeIfAbsent(hq.id(), id -> new ArrayList<>());
        units.add(unit);
        if (units.size() > 1 && !council.allows(Answer.assign(Council.ids(units), hq.id()))) {
          units.remove(unit);
        }
      }
    }
    Proposal best = Proposal.of(Answer.DONE, "The HQs are worth more ready than those they reach.");
    double most = 0;
    for (Map.Entry<String, List<Unit>> each : served.entrySet()) {
      double gain =
          each.getValue().stream().mapToDouble(unit -> relief(council, unit)).sum()
              - costOf(council, council.board().unit(each.getKey()));
      if (gain > most) {
        most = gain;
        Answer answer = Answer.assign(Council.ids(each.getValue()), each.getKey());
        best = Proposal.of(answer, "These units are worth more ready than the HQ is.");
      }
    }
    return Optional.of(best);
  }

  private static double relief(Council council, Unit unit) {
    boolean inContact = unit.isLand() && Zoc.of(council.state()).isInEnemyZoc(unit);
    double again = inContact ? STEADIED + SECOND_BLOW * unit.strength() * council.turnLeft() : 0;
    return Worth.isHq(unit) ? 0 : Stakes.ofSpending(council, unit) + again;
  }
}
