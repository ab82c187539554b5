package org.salient.tournament.internal.pool;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.data.Data;
import org.salient.tournament.internal.plan.Limits;
import org.salient.tournament.internal.table.Match;
import org.salient.tournament.internal.table.Outcome;

/** Follows one try at a match: whose turn it is, and how much of their time is left. */
final class Attempt {
  /** No rule should take nearly so long over one order. */
  private static final Duration RULES_PATIENCE = Duration.ofMinutes(2);

  private final Limits limits;
  private final Map<String, Duration> spent = new HashMap<>();
  private long since;
  private String thinker = "";
  private String hoarder = "";
  private int entries;
  private Data checkpoint = Data.NULL;

  /**
   * Starts the clock.
   *
   * @param now the time in nanoseconds, here and below
   */
  Attempt(Limits limits, long now) {
    this.limits = limits;
    this.since = now;
  }

  void hear(Signal signal, long now) {
    if (!thinker.isEmpty()) {
      spent.merge(thinker, Duration.ofNanos(now - since), Duration::plus);
    }
    since = now;
    switch (signal.verb()) {
      case THINKING -> {
        thinker = signal.body().get(0).asText();
        // Later on, a hoarder may leave no room to write a save.
        entries = hoarder.isEmpty() ? signal.body().get(1).asInt() : entries;
      }
      case RULES, FAILED -> thinker = "";
      case HOARDING -> hoarder = signal.body().asText();
      case CHECKPOINT -> checkpoint = signal.body();
      default -> {}
    }
  }

  /** How long to wait for the next signal. It is negative once a side's clock has run out. */
  Duration patience() {
    return thinker.isEmpty()
        ? RULES_PATIENCE
        : Collections.min(List.of(limits.decision(), clock()));
  }

  private Duration clock() {
    return limits.clock().minus(spent.getOrDefault(thinker, Duration.ZERO));
  }

  /** Where to save the game on the next try: before the decision that went wrong. */
  int entries() {
    return entries;
  }

  Outcome timedOut() {
    if (!hoarder.isEmpty()) {
      // A heap that is nearly full slows everybody to a crawl.
      return outOfMemory();
    } else if (thinker.isEmpty()) {
      return blame("", "hung");
    }
    return clock().compareTo(limits.decision()) < 0
        ? blame(thinker, "thought for more than " + Limits.words(limits.clock()) + " in all")
        : blame(thinker, "took more than " + Limits.words(limits.decision()) + " over a decision");
  }

  Outcome outOfMemory() {
    return blame(
        hoarder.isEmpty() ? thinker : hoarder, "filled the heap of " + limits.megabytes() + " MB");
  }

  Outcome exited() {
    return blame(thinker, "ended the process");
  }

  Outcome failed(String why) {
    return new Outcome(Outcome.Ending.VOID, "", checkpoint, why);
  }

  private Outcome blame(String side, String deed) {
    if (side.isEmpty()) {
      return failed("The rules " + deed + ".");
    }
    String who = side.equals(Match.AXIS) ? "The Axis AI " : "The Allied AI ";
    return new Outcome(Outcome.Ending.FORFEIT, Match.other(side), checkpoint, who + deed + ".");
  }
}
