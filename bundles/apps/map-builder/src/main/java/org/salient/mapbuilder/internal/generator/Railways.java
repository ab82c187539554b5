package org.salient.mapbuilder.internal.generator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.mapbuilder.internal.generator.Hexes.Side;
import org.salient.model.map.WorldMap;

/**
 * Lays the main lines of 1939. The table names each line's stations, and today's tracks only guide
 * it between them, so no post-war line can slip in and no line has a gap.
 */
final class Railways {
  private static final int ON_OUR_TRACK = 9;
  private static final int ON_TODAYS_TRACK = 10;
  private static final int ACROSS_COUNTRY = 16;
  private static final int UPHILL = 3;
  private static final int THROUGH_A_THIRD_COUNTRY = 40;
  private static final int OVER_A_CREST = 30;
  private static final int BY_FERRY = 10;
  private static final int LONGEST_DETOUR = 5;

  private final Sheet sheet;
  private final Set<Side> today = new HashSet<>();

  private record Step(int hex, int from, int cost) {}

  Railways(Sheet sheet, List<Feature> tracks) {
    this.sheet = sheet;
    tracks.forEach(track -> track.parts().forEach(this::trace));
  }

  private void trace(List<Point> track) {
    int last = Hexes.at(track.get(0));
    for (int i = 1; i < track.size(); i++) {
      int steps = 1 + (int) (track.get(i - 1).distance(track.get(i)) * 4);
      for (int step = 1; step <= steps; step++) {
        int hex = Hexes.at(track.get(i - 1).towards(track.get(i), (double) step / steps));
        if (Hexes.GRID.distance(last, hex) == 1) {
          today.add(Hexes.between(last, hex).canonical());
        }
        last = hex;
      }
    }
  }

  /** Lays each line, a list of place ids and hexes. All faults are reported at once. */
  void lay(Data table, Map<String, Integer> places) {
    List<String> faults = new ArrayList<>();
    for (Data group : table.asMap().values()) {
      for (Data line : group.asList()) {
        try {
          layLine(line, places);
        } catch (BadInputException fault) {
          faults.add(String.valueOf(fault.getMessage()));
        }
      }
    }
    if (!faults.isEmpty()) {
      throw new BadInputException(String.join("\n", faults));
    }
  }

  private void layLine(Data line, Map<String, Integer> places) {
    String[] stations = line.asText().strip().split("\\s+");
    for (int i = 1; i < stations.length; i++) {
      int from = station(Data.of(stations[i - 1]).at(line.origin()), places);
      int to = station(Data.of(stations[i]).at(line.origin()), places);
      if (!join(from, to)) {
        throw line.error("no track can be laid from " + stations[i - 1] + " to " + stations[i]);
      }
    }
  }

  private static int station(Data name, Map<String, Integer> places) {
    return name.asText().contains(",")
        ? Outlines.hex(name)
        : Objects.requireNonNull(places.get(name.asId("place", places.keySet())));
  }

  private boolean join(int from, int to) {
    Map<Integer, Integer> cameFrom = new HashMap<>();
    PriorityQueue<Step> open =
        new PriorityQueue<>(
            Comparator.comparingInt(Step::cost)
                .thenComparingInt(Step::hex)
                .thenComparingInt(Step::from));
    open.add(new Step(from, from, 0));
    int longest = Hexes.GRID.distance(from, to) + LONGEST_DETOUR;
    while (!open.isEmpty() && !cameFrom.containsKey(to)) {
      Step step = open.remove();
      if (cameFrom.putIfAbsent(step.hex(), step.from()) != null) {
        continue;
      }
      for (int next : Hexes.neighbours(step.hex())) {
        Side side = Hexes.between(step.hex(), next);
        if (isOpen(side)
            && Hexes.GRID.distance(from, next) + Hexes.GRID.distance(next, to) <= longest) {
          open.add(new Step(next, step.hex(), step.cost() + cost(side, from, to)));
        }
      }
    }
    if (!cameFrom.containsKey(to)) {
      return false;
    }
    for (int hex = to; hex != from; hex = cameFrom.getOrDefault(hex, from)) {
      Side side = Hexes.between(hex, cameFrom.getOrDefault(hex, from)).canonical();
      sheet.sides(WorldMap.RAIL).add(side);
      // Where a railway crosses a crest, there is a pass.
      sheet.sides("alpine").remove(side);
    }
    return true;
  }

  private boolean isOpen(Side side) {
    return sheet.isLand(side.neighbour()) && !sheet.isWater(side);
  }

  private int cost(Side side, int from, int to) {
    String country = sheet.country[side.neighbour()];
    boolean abroad = !country.equals(sheet.country[from]) && !country.equals(sheet.country[to]);
    int track = today.contains(side.canonical()) ? ON_TODAYS_TRACK : ACROSS_COUNTRY;
    return (sheet.has(WorldMap.RAIL, side) ? ON_OUR_TRACK : track)
        + (sheet.terrain[side.neighbour()].endsWith("mountain") ? UPHILL : 0)
        + (sheet.has("strait", side) ? BY_FERRY : 0)
        + (sheet.has("alpine", side) ? OVER_A_CREST : 0)
        + (abroad ? THROUGH_A_THIRD_COUNTRY : 0);
  }
}
