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
 * @param pack exact builds, whose rules are on as well
 * @param sharedDice whether each roll waits until the players {@linkplain Game#supplyDice supply a
 *     key}
 */
public record Setup(
    String scenario,
    long seed,
    Map<String, Data> rules,
    Map<String, Controller> seats,
    List<RuleChange> schedule,
    boolean locked,
    boolean sharedDice) {

  /** A game that rolls its own dice. */
  public Setup(
      String scenario,
      long seed,
      Map<String, Data> rules,
      Map<String, Controller> seats,
      List<RuleChange> schedule,
      boolean locked,
    ModPack pack) {
    this(scenario, seed, rules, seats, schedule, locked, false);
  }

  /** A game between default AIs with no optional rule. */
  public static Setup of(String scenario, long seed) {
    return new Setup(scenario, seed, Map.of(), Map.of(), List.of(), false, ModPack.NONE);
  }

  public Setup withRules(Map<String, Data> enabled) {
    return new Setup(scenario, seed, enabled, seats, schedule, locked, sharedDice);
  }

  public Setup withSeats(Map<String, Controller> controllers) {
    return new Setup(scenario, seed, rules, controllers, schedule, locked, sharedDice);
  }

  public Setup withSchedule(List<RuleChange> changes) {
    return new Setup(scenario, seed, rules, seats, changes, locked, sharedDice);
  }

  public Setup withSharedDice() {
    return new Setup(scenario, seed, rules, seats, schedule, locked, true);
  }

  public Setup withPack(ModPack locking) {
    return new Setup(scenario, seed, rules, seats, schedule, locked, locking);
  }

  public Setup asLocked() {
    return new Setup(scenario, seed, rules, seats, schedule, true, sharedDice);
  }
}
