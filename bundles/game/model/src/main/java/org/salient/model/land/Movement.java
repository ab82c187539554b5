package org.salient.model.land;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Editor;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.model.Impulse;
import org.salient.model.Unit;

/**
 * Moves by land and by rail. A group of units starts in one hex and goes at the pace of its
 * slowest. Action limits are used here, but it is for the caller to check them, so that moves can
 * be planned before an action is chosen. The methods that take an {@link Editor} must be given this
 * service's own state.
 */
@ProviderType
public interface Movement {
  /** The key under which the land rules provide this service. */
  Derived<Movement> SERVICE = Derived.declared("land.movement");

  /** The {@link #cost} of a step that a unit cannot take. */
  int IMPASSABLE = -1;

  /** The {@linkplain Impulse#mark mark} of a unit that has had its move in this impulse. */
  String MOVED = "moved";

  /** The cost of one step, after terrain and weather: 1 or more, or {@link #IMPASSABLE}. */
  Query<Crossing, Integer> COST = Query.of("land.movement.cost");

  /** A unit's movement points. The base is its printed movement. */
  Query<Unit, Integer> ALLOWANCE = Query.of("land.movement.allowance");

  /** Whether a unit that starts a move must stop in an enemy zone of control. The base is yes. */
  Query<Unit, Boolean> HALTS = Query.of("land.movement.halts");

  /** The service of a state. */
  static Movement of(State state) {
    return state.get(SERVICE);
  }

  /** Whether a unit is on the map, ready, and has not had its move. */
  boolean canMove(Unit unit);

  /** What a step costs a unit for terrain, hexside and weather, whoever holds the next hex. */
  int cost(Unit unit, int from, int direction);

  /** Where a group can end its move now. It is empty unless each unit {@link #canMove}. */
  Reach reach(List<Unit> units);

  /**
   * Where a unit could go in a fresh impulse if it were ready, ignoring stacking and overruns. This
   * is the way to ask what the enemy threatens.
   */
  Reach potential(Unit unit);

  /** The stations to which a unit can go by rail now. */
  Reach railReach(Unit unit);

  /**
   * Why a group cannot make a move, in words for a player.
   *
   * @param route the hexes to go by, in order, then the one to end in
   */
  Optional<String> objection(List<Unit> units, int... route);

  /** Why a unit cannot go to a hex by rail. */
  Optional<String> railObjection(Unit unit, int hex);

  /**
   * Makes a move with all that follows from it: control of hexes, overrun, becoming spent, and the
   * use of action limits.
   *
   * @param route as for {@link #objection}
   * @throws IllegalArgumentException if there is an objection
   */
  void move(Editor editor, List<Unit> units, int... route);

  /**
   * Makes a rail move.
   *
   * @throws IllegalArgumentException if there is an objection
   */
  void railMove(Editor editor, Unit unit, int hex);

  /** Puts units in a hex and takes control of it, with no check: an advance or a landing. */
  void occupy(Editor editor, List<Unit> units, int hex);

  /** The subject of {@link #COST}. */
  @ProviderType
  interface Crossing {
    /** The unit that moves. */
    Unit unit();

    /** The hex that it leaves. */
    int from();

    /** The hex that it enters. */
    int to();
  }
}
