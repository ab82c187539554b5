package org.salient.staff.internal.script;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.salient.ai.Proposal;
import org.salient.api.decision.Answer;
import org.salient.script.Command;

/** What the rules have said of one choice. */
final class Rating {
  private double score;
  private boolean forbidden;
  private String words = "";

  /** The command that added the most, whose rule gets the credit. */
  private @Nullable Command chief;

  void add(Command command) {
    score += command.number(0);
    if (chief == null || command.number(0) > chief.number(0)) {
      chief = command;
    }
  }

  void forbid() {
    forbidden = true;
  }

  void explain(String reason) {
    words = reason;
  }

  double score() {
    return forbidden ? Double.NEGATIVE_INFINITY : score;
  }

  boolean isWanted() {
    return score() > 0;
  }

  boolean isForbidden() {
    return forbidden;
  }

  /** A command's priority is its proposal's score, so one above 100 overrules the staff. */
  Proposal propose(Answer answer) {
    Command command = Objects.requireNonNull(chief);
    String reason = words.isBlank() ? "The script scores this highest." : words;
    return Proposal.of(answer, "%s (rule '%s')".formatted(reason, command.rule()))
        .scored(command.priority());
  }
}
