package org.salient.model.land;

import org.osgi.annotation.versioning.ProviderType;

/** Where a unit or stack can go, as things stood when it was worked out. Immutable. */
@ProviderType
public interface Reach {
  /** The hexes in which the move can end, cheapest first, without the start. A fresh array. */
  int[] hexes();

  /** Whether the move can end in a hex. */
  boolean contains(int hex);

  /** The movement points that it takes to get to one of the {@link #hexes}. By rail, the steps. */
  int cost(int hex);

  /** The way to one of the {@link #hexes}, both ends included. */
  int[] path(int hex);

  /** Whether the movers would arrive spent: out of supply, short of points, or by rail. */
  boolean spends(int hex);

  /** Whether entering a hex overruns its defenders. */
  boolean overruns(int hex);
}
