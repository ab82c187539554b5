package org.salient.model.land;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Play;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.model.Unit;

/** How many land units a hex holds, and whose. */
@ProviderType
public interface Stacking {
  /** The key under which the land rules provide this service. */
  Derived<Stacking> SERVICE = Derived.declared("land.stacking");

  /** Whether a unit may be the extra one in a full hex, as a division may. */
  Query<Unit, Boolean> SMALL = Query.of("land.stacking.small");

  /** The service of a state. */
  static Stacking of(State state) {
    return state.get(SERVICE);
  }

  /** Whether these land units could share an empty hex. */
  boolean fit(List<Unit> stack);

  /** Whether these units could all stay in a hex. Those already there count once. */
  boolean hasRoom(int hex, List<Unit> arrivals);

  /** Why {@link #hasRoom} is false, in words for a player. */
  Optional<String> objection(int hex, List<Unit> arrivals);

  /** Whether the land units in a hex are too many, or do not cooperate. */
  boolean isOverstacked(int hex);

  /** If a hex is overstacked, has its owner thin it out once the running leaf ends. */
  void enforce(Play play, int hex);
}
