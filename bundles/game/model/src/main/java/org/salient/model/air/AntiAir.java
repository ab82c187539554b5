package org.salient.model.air;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Distribution;
import org.salient.api.Play;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.model.Unit;

/**
 * Flak. Its factors give a roll for points. Each ten points destroy a bomber, five more turn one
 * back, and the rest spoil as many bombing factors.
 */
@ProviderType
public interface AntiAir {
  /** The key under which the air rules provide this service. */
  Derived<AntiAir> SERVICE = Derived.declared("air.anti-air");

  /** The flak that a raid on a land hex meets. The base is from units and factories there. */
  Query<Raid, Integer> FLAK = Query.of("air.anti-air.flak");

  /** The service of a state. */
  static AntiAir of(State state) {
    return state.get(SERVICE);
  }

  /**
   * The chances of points, from the most to the fewest.
   *
   * @param shift columns that the gunners gain, or lose if negative
   */
  Distribution<Integer> chances(int flak, int bombers, int shift);

  /** Rolls, logs the result, and destroys and turns back the bombers that their owner picks. */
  Barrage fire(Play play, int flak, List<Unit> bombers, int shift);

  /** What flak has left of an attack. */
  @ProviderType
  interface Barrage {
    /** The bombers that press on. */
    List<Unit> survivors();

    /** What to take from their total of bombing factors. */
    int factorsLost();
  }
}
