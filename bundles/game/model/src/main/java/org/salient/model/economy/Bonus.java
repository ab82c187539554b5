package org.salient.model.economy;

import java.util.function.IntPredicate;

/** Production points for getting at least one resource from here to a factory there. Immutable. */
public final class Bonus {
  private final Item reward;
  private final IntPredicate from;
  private final IntPredicate to;

  private Bonus(Item reward, IntPredicate from, IntPredicate to) {
    this.reward = reward;
    this.from = from;
    this.to = to;
  }

  /**
   * Defines a bonus.
   *
   * @param reward the {@link Item#PRODUCTION} row that the plan gains when it is earned; routes are
   *     cached, so one reward always stands for the same hexes
   * @param from the hexes of the resources that count
   * @param to the hexes of the factories that count
   */
  public static Bonus of(Item reward, IntPredicate from, IntPredicate to) {
    return new Bonus(reward, from, to);
  }

  public Item reward() {
    return reward;
  }

  /** Whether a resource in this hex counts. */
  public boolean startsAt(int hex) {
    return from.test(hex);
  }

  /** Whether a factory in this hex counts. */
  public boolean endsAt(int hex) {
    return to.test(hex);
  }
}
