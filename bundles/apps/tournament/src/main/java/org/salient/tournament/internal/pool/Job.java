package org.salient.tournament.internal.pool;

import java.util.Map;
import org.salient.api.data.Data;
import org.salient.host.Controller;
import org.salient.host.Setup;
import org.salient.tournament.internal.plan.Plan;
import org.salient.tournament.internal.table.Match;

/**
 * One game for a worker.
 *
 * @param rules the optional modules that are on, each with its settings
 * @param turns the turn after which to stop
 * @param checkpoint the length of the journal at which to save the game in passing, or 0
 */
public record Job(
    Task task,
    String id,
    String scenario,
    long seed,
    Data rules,
    Controller axis,
    Controller allies,
    int turns,
    int checkpoint) {

  /** What to do with the game. */
  public enum Task {
    /** Play it, and save it. */
    PLAY,
    /** Play it for its outcome alone. */
    SAMPLE,
    /** Check the save of a game that people played. */
    AUDIT
  }

  /** The job of playing a match. */
  public static Job of(Plan plan, Match match) {
    return new Job(
        Task.PLAY,
        match.id(),
        match.scenario(),
        match.seed(),
        plan.rules(),
        plan.entrant(match.axis()).controller(),
        plan.entrant(match.allies()).controller(),
        plan.turns() > 0 ? plan.turns() : Integer.MAX_VALUE,
        0);
  }

  /** The job of setting a scenario up and no more, which finds rules that do not fit together. */
  static Job rehearsal(String scenario, Data rules) {
    Controller nobody = Controller.person("nobody");
    return new Job(Task.SAMPLE, scenario, scenario, 1, rules, nobody, nobody, 0, 0);
  }

  static Job of(Data data) {
    return new Job(
        Task.valueOf(data.get("task").asText()),
        data.get("id").asText(),
        data.get("scenario").asText(),
        data.get("seed").asLong(),
        data.get("rules"),
        Controller.of(data.get(Match.AXIS)),
        Controller.of(data.get(Match.ALLIES)),
        data.get("turns").asInt(),
        data.get("checkpoint").asInt());
  }

  Data toData() {
    return Data.map(
        "task", task.name(),
        "id", id,
        "scenario", scenario,
        "seed", seed,
        "rules", rules,
        "axis", axis.toData(),
        "allies", allies.toData(),
        "turns", turns,
        "checkpoint", checkpoint);
  }

  public Job as(Task other) {
    return new Job(other, id, scenario, seed, rules, axis, allies, turns, checkpoint);
  }

  public Job withRules(Data others) {
    return new Job(task, id, scenario, seed, others, axis, allies, turns, checkpoint);
  }

  public Job withCheckpoint(int entries) {
    return new Job(task, id, scenario, seed, rules, axis, allies, turns, entries);
  }

  public Setup setup() {
    return Setup.of(scenario, seed)
        .withRules(rules.asMap())
        .withSeats(Map.of(Match.AXIS, axis, Match.ALLIES, allies))
        .asLocked();
  }
}
