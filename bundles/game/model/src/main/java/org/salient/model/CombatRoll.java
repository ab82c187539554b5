package org.salient.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.salient.api.Distribution;
import org.salient.api.Distribution.Weighted;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.api.data.Data;

/**
 * A roll in a combat on land, in the air or at sea. A rule that shows its {@link #chances} and
 * {@link #roll}s through this class obeys every module that changes the luck of combat. Immutable.
 *
 * @param <T> the type of an outcome
 */
public final class CombatRoll<T> {
  /**
   * The last word on any combat roll's chances, whatever its table. The subject is the roll's key.
   * The outcomes are ranks, from 0 for the defender's best; an answer may weigh them anew or leave
   * some out.
   */
  public static final Query<String, Distribution<Integer>> LUCK = Query.of("combat.luck");

  /**
   * The signal that follows each roll while some module has a say in {@link #LUCK}. Its details are
   * {@code key}, {@code about} (what is rolled for), {@code outcomes} (the table's own, by rank,
   * each with {@code label} and {@code weight}), {@code estimate} and {@code rank} (the one that
   * came).
   */
  public static final String ROLLED = "combat-roll";

  private final String key;
  private final Distribution<T> table;
  private final boolean turned;

  private CombatRoll(String key, Distribution<T> table, boolean turned) {
    this.key = key;
    this.table = table;
    this.turned = turned;
  }

  /**
   * A roll whose outcomes run from the defender's best to the attacker's best.
   *
   * @param key what the roll is for, such as "land-combat"
   */
  public static <T> CombatRoll<T> of(String key, Distribution<T> table) {
    return new CombatRoll<>(key, table, false);
  }

  /** One side's fire, whose outcomes run from that side's worst to its best. */
  public static <T> CombatRoll<T> fire(String key, boolean byAttacker, Distribution<T> table) {
    return new CombatRoll<>(key, table, !byAttacker);
  }

  /** The chances to show and to plan by, in the order in which they were given. */
  public Distribution<T> chances(State state) {
    if (!state.hasContributions(LUCK)) {
      return table;
    }
    List<Weighted<T>> ranked = turn(table).outcomes();
    return turn(ranks(state, ranked).map(rank -> ranked.get(rank).outcome()));
  }

  /**
   * Rolls.
   *
   * @param about who fights whom, where and with what, for a report
   * @param describe an outcome in words
   */
  public T roll(Play play, Supplier<String> about, Function<T, String> describe) {
    if (!play.hasContributions(LUCK)) {
      return play.roll(key, turn(table));
    }
    List<Weighted<T>> ranked = turn(table).outcomes();
    int rank = play.roll(key, ranks(play, ranked));
    List<Data> outcomes =
        ranked.stream()
            .map(it -> Data.map("label", describe.apply(it.outcome()), "weight", it.weight()))
            .toList();
    play.emit(
        Event.signal(ROLLED)
            .with("key", key)
            .with("about", about.get())
            .with("outcomes", outcomes)
            .with("estimate", table.isEstimate())
            .with("rank", rank));
    return ranked.get(rank).outcome();
  }

  private Distribution<Integer> ranks(State state, List<Weighted<T>> ranked) {
    List<Weighted<Integer>> ranks = new ArrayList<>(ranked.size());
    ranked.forEach(each -> ranks.add(new Weighted<>(ranks.size(), each.weight())));
    return state.query(LUCK, key, like(table, ranks));
  }

  private Distribution<T> turn(Distribution<T> chances) {
    if (!turned) {
      return chances;
    }
    List<Weighted<T>> outcomes = new ArrayList<>(chances.outcomes());
    Collections.reverse(outcomes);
    return like(chances, outcomes);
  }

  private static <U> Distribution<U> like(Distribution<?> model, List<Weighted<U>> outcomes) {
    return model.isEstimate() ? Distribution.of(outcomes).asEstimate() : Distribution.of(outcomes);
  }
}
