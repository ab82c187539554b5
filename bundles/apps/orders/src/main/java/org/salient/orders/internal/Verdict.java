package org.salient.orders.internal;

import java.util.Optional;
import org.salient.api.decision.Answer;

/**
 * What an order makes of a decision.
 *
 * @param answer empty for "ask me"
 * @param why the part of the order that decided, in words for its owner
 */
public record Verdict(Optional<Answer> answer, String why) {
  static final Verdict ASK = new Verdict(Optional.empty(), "");

  static Verdict of(Answer answer, String why) {
    return new Verdict(Optional.of(answer), why);
  }
}
