package org.salient.server.internal.games;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Predicate;
import org.salient.api.decision.Answer;

/** A game's latest answers, by which one that is sent again is recognised. */
public final class Receipts {
  private static final int KEPT = 256;

  /** An answer that was taken, and the position that it led to. */
  public record Receipt(String decision, String seat, Answer answer, int position) {}

  private final Deque<Receipt> latest = new ArrayDeque<>();

  public void add(Receipt receipt) {
    latest.addFirst(receipt);
    if (latest.size() > KEPT) {
      latest.removeLast();
    }
  }

  /** Only a seat's own receipts are found, or a guess could confirm a secret answer. */
  public Optional<Receipt> find(Predicate<String> holds, String decision, Answer answer) {
    return latest.stream()
        .filter(it -> it.decision.equals(decision) && holds.test(it.seat))
        .filter(it -> it.answer.equals(answer))
        .findAny();
  }
}
