package org.salient.tacticalnaval.internal;

import java.util.List;
import org.salient.api.Distribution;
import org.salient.model.naval.Hits;

/**
 * What a salvo would cost by the tables, in ships as {@link Fate} counts them. Players choose where
 * hits fall, so this takes them to fall on each target in turn.
 */
final class TableLosses {
  private TableLosses() {}

  /** The harm in a salvo's hits, whatever they fall on. */
  static double harm(Distribution<Hits> chances) {
    return chances.expected(
        hits ->
            hits.sunk() * Fate.SUNK.loss
                + hits.damaged() * Fate.DAMAGED.loss
                + hits.aborted() * Fate.ABORTED.loss);
  }

  /**
   * The mean losses.
   *
   * @param defences each target's
   */
  static double of(Distribution<Hits> chances, List<Integer> defences) {
    return chances.expected(hits -> of(hits, defences));
  }

  private static double of(Hits hits, List<Integer> defences) {
    int ships = defences.size();
    double lost = 0;
    for (int defence : defences) {
      for (int first = 0; first < Math.min(ships, hits.count()); first++) {
        lost += loss(hits, first, ships, Math.min(1, defence / 10.0), Fate.UNHARMED) / ships;
      }
    }
    return lost;
  }

  /** A ship takes every so manyth hit, and each tells in full or is one step milder. */
  private static double loss(Hits hits, int next, int stride, double tells, Fate soFar) {
    if (next >= hits.count() || soFar == Fate.SUNK) {
      return soFar.loss;
    }
    int rank = next < hits.sunk() ? 3 : next < hits.sunk() + hits.damaged() ? 2 : 1;
    return tells * loss(hits, next + stride, stride, tells, after(soFar, rank))
        + (1 - tells) * loss(hits, next + stride, stride, tells, after(soFar, rank - 1));
  }

  private static Fate after(Fate soFar, int rank) {
    Fate hit = Fate.values()[rank];
    if (hit == Fate.DAMAGED && soFar == Fate.DAMAGED) {
      return Fate.SUNK;
    }
    return hit.loss > soFar.loss ? hit : soFar;
  }
}
