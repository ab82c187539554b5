package org.salient.land.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.function.IntPredicate;
import org.salient.model.land.Reach;

/** A finished search as a {@link Reach}. */
final class Destinations implements Reach {
  static final Destinations NONE = new Destinations(new Search(0, 0), entry -> false, 0, Set.of());

  private final Search search;
  private final BitSet stops = new BitSet();
  private final int allowance;
  private final Set<Integer> overruns;

  /**
   * Keeps the entries of a search in which a move may end.
   *
   * @param allowance the highest cost at which the movers stay ready
   */
  Destinations(Search search, IntPredicate mayStop, int allowance, Set<Integer> overruns) {
    this.search = search;
    this.allowance = allowance;
    this.overruns = overruns;
    for (int entry = 1; entry < search.size(); entry++) {
      stops.set(entry, mayStop.test(search.node(entry)));
    }
  }

  @Override
  public int[] hexes() {
    long[] sorted = new long[stops.cardinality()];
    int count = 0;
    for (int entry = stops.nextSetBit(0); entry >= 0; entry = stops.nextSetBit(entry + 1)) {
      sorted[count++] = (long) search.cost(entry) << Integer.SIZE | search.node(entry);
    }
    Arrays.sort(sorted);
    int[] hexes = new int[count];
    Arrays.setAll(hexes, index -> (int) sorted[index]);
    return hexes;
  }

  @Override
  public boolean contains(int hex) {
    int entry = search.find(hex);
    return entry != Search.NONE && stops.get(entry);
  }

  @Override
  public int cost(int hex) {
    return search.cost(entry(hex));
  }

  @Override
  public int[] path(int hex) {
    return search.path(entry(hex));
  }

  @Override
  public boolean spends(int hex) {
    return cost(hex) > allowance;
  }

  @Override
  public boolean overruns(int hex) {
    return overruns.contains(hex);
  }

  private int entry(int hex) {
    if (!contains(hex)) {
      throw new IllegalArgumentException("Hex " + hex + " is out of reach");
    }
    return search.find(hex);
  }
}
