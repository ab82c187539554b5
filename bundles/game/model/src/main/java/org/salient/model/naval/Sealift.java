package org.salient.model.naval;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;

/** Carrying units by sea, and putting them ashore. */
@ProviderType
public interface Sealift {
  /** The key under which the naval rules provide this service. */
  Derived<Sealift> SERVICE = Derived.declared("naval.sealift");

  /** A ship's room for cargo. The base is its {@link Ships#CAPACITY}. */
  Query<Unit, Integer> CAPACITY = Query.of("naval.capacity");

  /** Whether a ship takes a unit of this sort, room aside. */
  Query<Load, Boolean> ACCEPTS = Query.of("naval.accepts");

  /** The service of a state. */
  static Sealift of(State state) {
    return state.get(SERVICE);
  }

  /** The room that a ship has left. */
  int room(Unit ship);

  /** A ship for each of the units, wherever they are now, if they all fit. */
  Optional<List<Load>> stow(List<Unit> ships, List<Unit> cargo);

  /** The friendly hexes where a unit that is aboard at sea could go ashore. */
  List<Integer> shores(Unit cargo);

  /** The enemy hexes that a power could invade from an area in the present weather. */
  List<Integer> beaches(Power power, SeaArea area);

  /** Why units that are aboard cannot invade a hex, the action's limits aside. */
  Optional<String> invasionObjection(List<Unit> troops, int hex);

  /** A ship and a unit that it carries, or might. */
  record Load(Unit ship, Unit cargo) {}
}
