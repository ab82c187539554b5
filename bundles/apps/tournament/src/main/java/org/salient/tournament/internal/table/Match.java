package org.salient.tournament.internal.table;

import java.util.List;
import org.salient.api.data.Data;
import org.salient.tournament.internal.plan.Plan;

/**
 * One game of a tournament.
 *
 * @param id round, table and game, as in {@code r2t1g4}
 * @param axis the name of the entrant who plays the Axis
 */
public record Match(String id, int round, String scenario, long seed, String axis, String allies) {
  public static final String AXIS = "axis";
  public static final String ALLIES = "allies";
  public static final String DRAW = "draw";
  public static final List<String> SIDES = List.of(AXIS, ALLIES);

  /** The entrant on a side. */
  public String entrant(String side) {
    return side.equals(AXIS) ? axis : allies;
  }

  public static String other(String side) {
    return side.equals(AXIS) ? ALLIES : AXIS;
  }

  /** Whether a person plays in it, so that it is a hosted game. */
  public boolean isHosted(Plan plan) {
    return plan.entrant(axis).isPerson() || plan.entrant(allies).isPerson();
  }

  public Data toData() {
    return Data.map(
        "id", id, "round", round, "scenario", scenario, "seed", seed, AXIS, axis, ALLIES, allies);
  }

  @Override
  public String toString() {
    return id + " (" + axis + " v " + allies + ")";
  }
}
