package org.salient.politics.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.Powers;

/** US entry as one state shows it: the pools, their levels and the options in force. */
final class Entry {
  static final String ENTRY = "entry";
  static final String TENSION = "tension";
  static final String OPTION = "option";

  private final State state;
  private final Data rules;
  private final Powers powers;

  Entry(State state) {
    this.state = state;
    this.rules = Rules.of(state, "us-entry");
    this.powers = Powers.of(state);
  }

  /** Whether the scenario has US entry at all. */
  static boolean isUsed(State state) {
    return !Rules.scenario(state).get("us-entry").isNull()
        && Powers.of(state).inPlay().contains(new Entry(state).power());
  }

  Data rules() {
    return rules;
  }

  Power power() {
    return Rules.power(state, rules.get("power"));
  }

  List<String> pools() {
    return List.copyOf(rules.get("pools").asMap().keySet());
  }

  String name(String pool) {
    return rules.get("pools").get(pool).get("name").asText(pool);
  }

  List<Power> against(String pool) {
    return Rules.powers(state, rules.get("pools").get(pool).get("against"));
  }

  /** The pools of powers that are still in the game, with none of which the USA is at war. */
  List<String> openPools() {
    if (!isUsed(state) || Downfall.isOut(state, power())) {
      return List.of();
    }
    return pools().stream()
        .filter(pool -> against(pool).stream().noneMatch(it -> powers.atWar(power(), it)))
        .filter(pool -> against(pool).stream().anyMatch(it -> Downfall.isActive(state, it)))
        .toList();
  }

  boolean isOpen() {
    return !openPools().isEmpty();
  }

  /** The open pool that stands between the USA and war with a power. */
  Optional<String> poolOf(Power enemy) {
    return openPools().stream().filter(pool -> against(pool).contains(enemy)).findFirst();
  }

  /** The pool that a declaration of war has to roll against, if any. */
  Optional<String> hurdle(Power attacker, Power victim) {
    return isUsed(state) && attacker.equals(power()) ? poolOf(victim) : Optional.empty();
  }

  /** Whether a power is the USA, and still at peace. */
  boolean isolates(Power power) {
    return isUsed(state) && power.equals(power()) && powers.isNeutral(power);
  }

  Data year() {
    return Rules.reached(rules.get("years"), Rules.year(state));
  }

  /** A pool's {@link #ENTRY} or {@link #TENSION} pile. */
  Pile pile(String pool, String kind) {
    return Pile.of(pool + "/" + kind, power(), year().get("chits"));
  }

  int level(String pool, String kind) {
    return level(pool, kind, pile -> pile.sum(state));
  }

  /** The highest that a level could be, for all that the other seats know. */
  int ceiling(String pool, String kind) {
    return level(pool, kind, pile -> (double) pile.ceiling(state));
  }

  /** A pool's own chits count one and a half times, and those of the others half. */
  private int level(String pool, String kind, Function<Pile, Double> worth) {
    double total = 0;
    for (String each : pools()) {
      total += worth.apply(pile(each, kind)) * (each.equals(pool) ? 1.5 : 0.5);
    }
    return (int) Math.round(total);
  }

  boolean isHidden() {
    return pools().stream()
        .anyMatch(it -> pile(it, ENTRY).isHidden(state) || pile(it, TENSION).isHidden(state));
  }

  /** The highest roll that brings war. */
  int warTarget(String pool) {
    return warTarget(level(pool, ENTRY), level(pool, TENSION));
  }

  int warTarget(int entry, int tension) {
    Data table = rules.get("war");
    int sum =
        Rules.reached(table.get(ENTRY), entry).asInt()
            + Rules.reached(table.get(TENSION), tension).asInt();
    return Math.max(0, Math.min(Rules.DIE, sum));
  }

  int warChance(String pool) {
    return warTarget(pool) * 100 / Rules.DIE;
  }

  Map<String, Data> options() {
    return rules.get("options").asMap();
  }

  /** War puts every option into force. */
  boolean isInForce(String option) {
    return Records.has(state, OPTION, option) || (isUsed(state) && !powers.isNeutral(power()));
  }
}
