package org.salient.kernel.internal.sequence;

import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.kernel.internal.state.Cell;

/** Something from outside that a leaf has been given, and is given again each time it is re-run. */
public sealed interface Input {

  /** A seat's answer to a kind of decision. */
  record Answered(String kind, String seat, Cell cell) implements Input {
    public Answer answer() {
      return Answer.of(cell.value());
    }

    public boolean isFor(Decision decision) {
      return kind.equals(decision.kind()) && seat.equals(decision.seat());
    }
  }

  /** A roll from 1 to {@code sides}. */
  record Rolled(String key, long sides, Cell cell) implements Input {}
}
