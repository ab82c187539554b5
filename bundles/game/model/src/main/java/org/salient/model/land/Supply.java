package org.salient.model.land;

import java.util.BitSet;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;

/**
 * Who is in supply, and why. A unit traces a short path to a primary source, or to a secondary one
 * that has a railway path to a primary, or to a tertiary one that has a short path to a secondary.
 */
@ProviderType
public interface Supply {
  /** The key under which the land rules provide this service. */
  Derived<Supply> SERVICE = Derived.declared("land.supply");

  /** Whether a unit is in supply. The base is what tracing finds. */
  Query<Unit, Boolean> SUPPLIED = Query.of("land.supply.supplied");

  /**
   * The hexes of the ports that supply can reach from a sea area, through any number of open areas.
   * The base is none, so there is no overseas supply unless a module opens the sea.
   */
  Query<Voyage, List<Integer>> OVERSEAS = Query.of("land.supply.overseas");

  /** The service of a state. */
  static Supply of(State state) {
    return state.get(SERVICE);
  }

  /** Whether a unit of any kind in a land hex is in supply. A unit elsewhere always is. */
  boolean isSupplied(Unit unit);

  /**
   * Whether this unit could trace supply from another hex, with every unit standing where it does
   * now. To count the effect of the move itself, try it on a what-if state.
   */
  boolean canTrace(Unit unit, int hex);

  /** Whether a power's own units could trace supply from a hex. */
  boolean canTrace(Power power, int hex);

  /** A unit's path, or the reason that it has none. Dearer than {@link #isSupplied}. */
  Trace trace(Unit unit);

  /** The length of a supply path that starts in a hex, in the present weather. */
  int range(int hex);

  /** Every land hex from which a power's own units could trace supply, as a fresh set. */
  BitSet suppliedHexes(Power power);

  /** The subject of {@link #OVERSEAS}. */
  @ProviderType
  interface Voyage {
    /** The power whose supply it is. */
    Power power();

    /** The first area that the path enters. */
    SeaArea from();
  }

  /** How a unit is supplied, or why not. */
  @ProviderType
  interface Trace {
    /** Whether it is in supply. */
    boolean isSupplied();

    /** The hexes from the unit to its primary source. A sea leg is one jump. Empty if none. */
    List<Integer> path();

    /** The sources along the path, the primary one last. */
    List<Integer> sources();

    /** The chain of sources, or what cuts it, as a sentence. */
    String text();
  }
}
