package org.salient.model.air;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Distribution;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.model.Unit;

/**
 * Air-to-air combat. Each side has a line of fighters and a line of bombers. In each round both
 * roll, until no bomber is still opposed.
 */
@ProviderType
public interface AirCombat {
  /** The key under which the air rules provide this service. */
  Derived<AirCombat> SERVICE = Derived.declared("air.combat");

  /**
   * What a side adds to its roll. The subject is its aircraft, the leader first. The base is its
   * advantage in strength.
   */
  Query<List<Unit>, Integer> MODIFIER = Query.of("air.combat.modifier");

  /** The service of a state. */
  static AirCombat of(State state) {
    return state.get(SERVICE);
  }

  /** The strength of a line of fighters: the first one's rating, and a tenth of the others'. */
  double strength(List<Unit> fighters);

  /** The chances of one roll with an advantage in strength, from the roller's worst to his best. */
  Distribution<AirResult> chances(double advantage);
}
