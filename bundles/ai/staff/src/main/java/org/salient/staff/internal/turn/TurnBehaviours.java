package org.salient.staff.internal.turn;

import java.util.List;
import java.util.Optional;
import org.salient.ai.Behaviour;
import org.salient.ai.Proposal;
import org.salient.api.decision.Answer;
import org.salient.model.Decisions;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Skill;

/** The staff's behaviours for the shape of a turn. */
public final class TurnBehaviours {
  private TurnBehaviours() {}

  public static List<Behaviour> all() {
    return List.of(
        Skill.of("move-first", Decisions.MOVE_FIRST, TurnBehaviours::moveFirst),
        Skill.of("choose-action", Decisions.ACTION, Actions::best),
        Skill.of("pass", Decisions.ACTION, Actions::pass));
  }

  private static Optional<Proposal> moveFirst(Council council) {
    String reason =
        council.power().name() + " can strike, or close its line, before the enemy moves.";
    return Optional.of(Proposal.of(Answer.one("first"), reason));
  }
}
