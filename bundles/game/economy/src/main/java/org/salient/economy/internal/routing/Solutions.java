package org.salient.economy.internal.routing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The networks that were solved last. The game and every seat's view route the same world, and most
 * of it is as it was a turn ago. A solution follows from its network alone, so sharing it tells
 * nobody anything.
 */
final class Solutions {
  private static final int MOST_KEPT = 256;

  /** The way of one load, to any of some alike outlets. */
  record Passage(int load, int outletGroup, List<Integer> seas) {}

  /**
   * A network with its alike outlets counted, which is all that the flow needs of them.
   *
   * @param network lists each sort of outlet once
   */
  record Problem(Network network, List<Integer> outletCounts) {}

  private final Map<Problem, List<Passage>> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);

  /** The solver runs outside the lock, so that games do not wait for each other. */
  List<Passage> of(Problem problem, Supplier<List<Passage>> solver) {
    List<Passage> passages;
    synchronized (this) {
      passages = leastRecentFirst.get(problem);
    }
    if (passages == null) {
      passages = solver.get();
      keep(problem, passages);
    }
    return passages;
  }

  private synchronized void keep(Problem problem, List<Passage> passages) {
    leastRecentFirst.put(problem, passages);
    if (leastRecentFirst.size() > MOST_KEPT) {
      leastRecentFirst.remove(leastRecentFirst.keySet().iterator().next());
    }
  }
}
