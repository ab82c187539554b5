package org.salient.model;

import java.util.List;
import java.util.Map;
import org.salient.api.Query;
import org.salient.api.data.Data;

/** The questions that the model and the sequence of play let any module have a say in. */
public final class Queries {
  /** Where a destroyed unit goes. The base is the pool that it came from. */
  public static final Query<Unit, Location> DESTROYED_TO = Query.of("destroyed-to");

  /** Whether a unit may be put in a hex, as far as stacking goes. The base is yes. */
  public static final Query<Placement, Boolean> ROOM = Query.of("room");

  /**
   * The hexes where a reinforcement may arrive, room aside. The base is its home cities or ports.
   */
  public static final Query<Unit, List<Integer>> ARRIVAL_HEXES = Query.of("arrival-hexes");

  /** The ids of the actions that a power may choose. The base is all, unless it is neutral. */
  public static final Query<Power, List<String>> ACTIONS = Query.of("actions");

  /** The limits of a power's action, by id. The base is from the table. */
  public static final Query<Choice, Map<String, Integer>> ACTION_LIMITS = Query.of("action-limits");

  /** What a side adds to its initiative roll. The base is from the initiative track. */
  public static final Query<String, Integer> INITIATIVE_BONUS = Query.of("initiative-bonus");

  /** The highest roll that ends the turn after a side's impulse. The base is from the track. */
  public static final Query<String, Integer> END_OF_TURN = Query.of("end-of-turn");

  /** Whether a spent unit recovers in the final reorganisation. The base is yes. */
  public static final Query<Unit, Boolean> RECOVERS = Query.of("recovers");

  /** The keys that a scenario's document may have. A module adds those that it reads. */
  public static final Query<Data, List<String>> SCENARIO_KEYS = Query.of("scenario-keys");

  /** A unit and a hex that it might be put in. */
  public record Placement(Unit unit, int hex) {}

  /** A power and the id of an action that it might take. */
  public record Choice(Power power, String action) {}

  private Queries() {}
}
