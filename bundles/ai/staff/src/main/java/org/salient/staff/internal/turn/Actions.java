package org.salient.staff.internal.turn;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.salient.ai.Proposal;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/**
 * The choice of action. Each action is scored by the {@link Worth} of the units that it would put
 * to use, so that the actions of different arms can be compared.
 */
final class Actions {
  /** Passing is what is left when no action puts a unit to use. */
  private static final double IDLE = 1;

  /** The share of the army that is still ready when the weaker side starts to hurry the turn on. */
  private static final double EXHAUSTED = 0.15;

  private Actions() {}

  static Optional<Proposal> land(Council council) {
    return action(council, Impulse.LAND, "The army has the most to do.");
  }

  static Optional<Proposal> combined(Council council) {
    return action(council, Impulse.COMBINED, "A few moves of each arm are enough.");
  }

  private static Optional<Proposal> action(Council council, String action, String reason) {
    return council.decision().form().options().stream()
        .filter(option -> option.id().equals(action))
        .findFirst()
        .map(option -> Proposal.of(Answer.one(action), reason).scored(armyInUse(council, option)));
  }

  private static double armyInUse(Council council, Option action) {
    Data moves = action.details().get("limits").get(Impulse.LAND_MOVES);
    return Worth.of(
        ready(council).stream()
            .sorted(Comparator.<Unit>comparingDouble(Worth::of).reversed())
            .limit(moves.kind() == Data.Kind.TEXT ? Impulse.UNLIMITED : moves.asInt(0))
            .toList());
  }

  private static List<Unit> ready(Council council) {
    return council.army().stream().filter(unit -> !unit.isSpent()).toList();
  }

  static Optional<Proposal> pass(Council council) {
    Answer pass = Answer.one(Impulse.PASS);
    double all = Worth.of(council.army());
    if (Impulse.of(council.state()).endChance() > 0
        && Worth.of(ready(council)) < EXHAUSTED * all
        && new Aims(council).balance(council.army().get(0).hex()) < 1) {
      String reason = "The army is spent, and the sooner the turn ends the better.";
      return Optional.of(Proposal.of(pass, reason).scored(EXHAUSTED * all));
    }
    return Optional.of(Proposal.of(pass, "No unit has anything to do.").scored(IDLE));
  }
}
