package org.salient.air.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.salient.model.map.HexGrid;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;

/** The distances that aircraft fly between land and the sea areas. */
final class SeaRanges {
  private static final int CACHE_SIZE = 2048;

  private final WorldMap map;
  private final List<Integer> boxCosts;
  private final Map<Start, Map<SeaArea, Integer>> cache = new HashMap<>();
  private final Map<Start, int[]> shores = new HashMap<>();

  /** A range from a hex or a sea area. */
  private record Start(int place, int range) {}

  SeaRanges(WorldMap map, List<Integer> boxCosts) {
    this.map = map;
    this.boxCosts = boxCosts;
  }

  /** The highest box of each area that a range reaches from a hex, in the map's order. */
  Map<SeaArea, Integer> boxes(int from, int range) {
    if (cache.size() > CACHE_SIZE) {
      cache.clear();
    }
    return cache.computeIfAbsent(new Start(from, range), this::survey);
  }

  private Map<SeaArea, Integer> survey(Start start) {
    Map<SeaArea, Integer> boxes = new TreeMap<>(Comparator.comparingInt(SeaArea::index));
    for (int hex : map.grid().within(start.place(), start.range())) {
      // The water off a coast is one hex further than the coast.
      int left = start.range() - map.distance(start.place(), hex) - (map.isLand(hex) ? 1 : 0);
      for (SeaArea area : left < 0 ? List.<SeaArea>of() : map.seaAreas(hex)) {
        boxes.merge(area, box(left), Math::max);
      }
    }
    return boxes;
  }

  private int box(int rangeLeft) {
    int box = -1;
    for (int cost : boxCosts) {
      box += cost <= rangeLeft ? 1 : 0;
    }
    return box;
  }

  /** The land hexes within a range of an area, the nearest first. */
  IntStream shores(SeaArea area, int range) {
    return IntStream.of(
        shores.computeIfAbsent(new Start(area.index(), range), key -> spread(area, range)));
  }

  private int[] spread(SeaArea area, int range) {
    BitSet seen = new BitSet();
    IntStream.Builder found = IntStream.builder();
    int[] ring = area.hexes();
    Arrays.stream(ring).forEach(seen::set);
    for (int distance = 1; distance <= range; distance++) {
      IntStream coast = distance == 1 ? Arrays.stream(area.coast()) : IntStream.empty();
      ring =
          IntStream.concat(coast, Arrays.stream(ring).flatMap(this::neighbours))
              .filter(hex -> hex >= 0 && !seen.get(hex))
              .distinct()
              .toArray();
      Arrays.stream(ring).forEach(seen::set);
      Arrays.stream(ring).filter(map::isLand).forEach(found);
    }
    return found.build().toArray();
  }

  private IntStream neighbours(int hex) {
    return IntStream.range(0, HexGrid.DIRECTIONS).map(side -> map.neighbour(hex, side));
  }
}
