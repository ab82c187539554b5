package org.salient.mapbuilder.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.salient.model.map.HexGrid;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;

/** The shortest ways across a map, whoever holds it. Each includes both ends, or is empty. */
final class Routes {
  private Routes() {}

  /** Hexes joined without water between them, so without a strait. */
  static List<Integer> byLand(WorldMap map, int from, int to) {
    int water = map.featureMask("sea") | map.featureMask("lake") | map.featureMask("strait");
    return !map.isLand(from)
        ? List.of()
        : overHexes(map, from, to, (hex, direction) -> (map.side(hex, direction) & water) == 0);
  }

  /** Hexes joined by a railway, which may cross a strait. */
  static List<Integer> byRail(WorldMap map, int from, int to) {
    return map.hasRail(from) ? overHexes(map, from, to, map::hasRail) : List.of();
  }

  /** Sea areas, from one that the first hex touches to one that the second does. */
  static List<SeaArea> bySea(WorldMap map, int from, int to) {
    return shortest(map.seaAreas(from), map.seaAreas(to), SeaArea::neighbours);
  }

  private static List<Integer> overHexes(
      WorldMap map, int from, int to, BiPredicate<Integer, Integer> isOpen) {
    return shortest(
        List.of(from),
        List.of(to),
        hex ->
            IntStream.range(0, HexGrid.DIRECTIONS)
                .filter(direction -> isOpen.test(hex, direction))
                .map(direction -> map.neighbour(hex, direction))
                .filter(next -> next != HexGrid.NONE && map.isLand(next))
                .boxed()
                .toList());
  }

  private static <T> List<T> shortest(List<T> starts, List<T> goals, Function<T, List<T>> next) {
    Map<T, T> cameFrom = new HashMap<>();
    starts.forEach(start -> cameFrom.put(start, start));
    Deque<T> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      T step = open.remove();
      if (goals.contains(step)) {
        List<T> path = new ArrayList<>(List.of(step));
        while (!starts.contains(step)) {
          step = cameFrom.getOrDefault(step, step);
          path.add(step);
        }
        Collections.reverse(path);
        return path;
      }
      for (T neighbour : next.apply(step)) {
        if (cameFrom.putIfAbsent(neighbour, step) == null) {
          open.add(neighbour);
        }
      }
    }
    return List.of();
  }
}
