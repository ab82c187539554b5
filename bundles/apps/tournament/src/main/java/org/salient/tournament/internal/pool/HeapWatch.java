package org.salient.tournament.internal.pool;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Finds out which side the heap goes to. The last straw may be anybody's, so the side that is
 * thinking when the heap runs out need not be the one that filled it.
 */
final class HeapWatch {
  private final long half = Runtime.getRuntime().maxMemory() / 2;
  private final Map<String, Long> growth = new HashMap<>();
  private long measured = retained();
  private String side = "";
  private boolean found;

  /**
   * Notes that a side starts to think, or with empty text that it has finished.
   *
   * @return the side that has just been found to hold half of the heap
   */
  Optional<String> next(String thinker) {
    String last = side;
    side = thinker.isEmpty() ? side : thinker;
    if (found || last.isEmpty() || (last.equals(side) && used() < half)) {
      return Optional.empty();
    }
    long before = measured;
    measured = retained();
    found = growth.merge(last, measured - before, Long::sum) > half;
    return found ? Optional.of(last) : Optional.empty();
  }

  /** The bytes that survive a full collection. */
  static long retained() {
    System.gc();
    return used();
  }

  private static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
