package org.salient.model.air;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Ships;

/**
 * What aircraft can do, how far they reach and where they can be based. A carrier stands for its
 * air group, whose strength is its air-to-air and air-to-sea rating, and twice its tactical one.
 */
@ProviderType
public interface Aviation {
  /** The key under which the air rules provide this service. */
  Derived<Aviation> SERVICE = Derived.declared("air.aviation");

  /** One of a unit's air ratings. The base is the printed one. */
  Query<Rated, Integer> RATING = Query.of("air.rating");

  /** The number of aircraft that a hex can base. The base is from the table. */
  Query<Integer, Integer> CAPACITY = Query.of("air.capacity");

  /** A unit and the name of one of its ratings. */
  record Rated(Unit unit, String rating) {}

  /** The service of a state. */
  static Aviation of(State state) {
    return state.get(SERVICE);
  }

  /** Whether a unit is an aircraft, or a ship with an air group. */
  static boolean flies(Unit unit) {
    return unit.kind() == UnitKind.AIR
        || (unit.kind() == UnitKind.NAVAL && unit.rating(Ships.AIR_GROUP) > 0);
  }

  /** A power's aircraft and carriers on the map. */
  List<Unit> aircraft(Power power);

  /** A rating as it now stands, such as {@link Air#AIR_TO_SEA}. */
  int rating(Unit unit, String rating);

  /** What a weather leaves of bombing factors: 1, a half, or 0 where nothing flies. */
  double visibility(String weather);

  /** A rating against a hex, after weather and terrain, not rounded. */
  double factors(Unit unit, String rating, int hex);

  /** Whether a unit can fly as a fighter. */
  boolean isFighter(Unit unit);

  /** Whether a unit could take off: ready, supplied, and not yet flown in this impulse. */
  boolean isAvailable(Unit unit);

  /** Whether a hex is within a unit's range. A carrier reaches the coast of its sea area. */
  boolean reaches(Unit unit, int hex);

  /** The available enemy fighters that could intercept over a hex, and those on patrol there. */
  List<Unit> interceptors(int hex, Power raider);

  /** The highest box of a sea area that a range reaches from a hex, or -1. */
  int seaBox(int from, int range, SeaArea area);

  /** How many more of this power's aircraft a hex can base. It is 0 unless the hex is friendly. */
  int room(int hex, Power power);

  /** The hexes with room to which an aircraft could rebase, or return from the sea. */
  int[] bases(Unit aircraft);
}
