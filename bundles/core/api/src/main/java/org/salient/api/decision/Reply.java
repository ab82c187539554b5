package org.salient.api.decision;

/** An answer, with the one of several pending decisions that it answers. */
public record Reply(Decision decision, Answer answer) {
  public String seat() {
    return decision.seat();
  }
}
