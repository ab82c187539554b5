package org.salient.economy.internal.plan;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.salient.model.map.HexGrid;

/** Breadth-first search over hexes. */
final class Paths {
  private Paths() {}

  /** The fewest steps from the start to a goal, both included; the start alone if there is none. */
  static List<Integer> shortest(int start, IntPredicate goal, IntFunction<IntStream> steps) {
    Map<Integer, Integer> cameFrom = new HashMap<>(Map.of(start, HexGrid.NONE));
    Deque<Integer> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      int hex = queue.poll();
      if (goal.test(hex)) {
        Deque<Integer> path = new ArrayDeque<>();
        for (int at = hex; at != HexGrid.NONE; at = cameFrom.getOrDefault(at, HexGrid.NONE)) {
          path.push(at);
        }
        return List.copyOf(path);
      }
      steps.apply(hex).filter(next -> cameFrom.putIfAbsent(next, hex) == null).forEach(queue::add);
    }
    return List.of(start);
  }
}
