package org.salient.ai;

import org.salient.api.decision.Answer;

/** A behaviour's answer to a decision, with how much it is wanted and why. Immutable. */
public final class Proposal {
  /** The score of a considered answer. A special case that should overrule it scores more. */
  public static final double ROUTINE = 100;

  private final Answer answer;
  private final String reason;
  private final double score;

  private Proposal(Answer answer, String reason, double score) {
    this.answer = answer;
    this.reason = reason;
    this.score = score;
  }

  /**
   * A proposal with the {@link #ROUTINE} score.
   *
   * @param reason a sentence for a player
   */
  public static Proposal of(Answer answer, String reason) {
    return new Proposal(answer, reason, ROUTINE);
  }

  /** This proposal with another score. One of zero or less is never chosen. */
  public Proposal scored(double newScore) {
    return new Proposal(answer, reason, newScore);
  }

  public Answer answer() {
    return answer;
  }

  public String reason() {
    return reason;
  }

  public double score() {
    return score;
  }

  @Override
  public String toString() {
    return answer + " (" + score + "): " + reason;
  }
}
