package org.salient.host;

import java.util.List;
import java.util.Map;
import org.salient.api.data.Data;

/**
 * How a new game is to be played. Ids are matched as people type them.
 *
 * @param seed fixes the AIs' choices, and the dice too if no seat starts with a person
 * @param rules the optional modules that are on, each with a map of the settings that differ
 * @param seats who plays each seat or side; a seat outranks its side, and the rest get their
 *     default AI
 * @param schedule rule changes that are agreed from the start
 * @param locked whether all further rule changes are refused, as in a tournament
 * @param sharedDice whether each roll waits until the players {@linkplain Game#supplyDice supply a
 *     key}
 * @param pack exact builds, whose rules are on as well
 */
public record Setup(
    String scenario,
    long seed,
    Map<String, Data> rules,
    Map<String, Controller> seats,
    List<RuleChange> schedule,
    boolean locked,
    boolean sharedDice,
    ModPack pack) {

  /** A game that rolls its own dice, with no mod pack. */
  public Setup(
      String scenario,
      long seed,
      Map<String, Data> rules,
      Map<String, Controller> seats,
      List<RuleChange> schedule,
      boolean locked) {
    this(scenario, seed, rules, seats, schedule, locked, false, ModPack.NONE);
  }

  /** A game between default AIs with no optional rule. */
  public static Setup of(String scenario, long seed) {
    return new Setup(scenario, seed, Map.of(), Map.of(), List.of(), false);
  }

  public Setup withRules(Map<String, Data> enabled) {
    return new Setup(scenario, seed, enabled, seats, schedule, locked, sharedDice, pack);
  }

  public Setup withSeats(Map<String, Controller> controllers) {
    return new Setup(scenario, seed, rules, controllers, schedule, locked, sharedDice, pack);
  }

  public Setup withSchedule(List<RuleChange> changes) {
    return new Setup(scenario, seed, rules, seats, changes, locked, sharedDice, pack);
  }

  public Setup withSharedDice() {
    return new Setup(scenario, seed, rules, seats, schedule, locked, true, pack);
  }

  public Setup withPack(ModPack locking) {
    return new Setup(scenario, seed, rules, seats, schedule, locked, sharedDice, locking);
  }

  public Setup asLocked() {
    return new Setup(scenario, seed, rules, seats, schedule, true, sharedDice, pack);
  }
}
