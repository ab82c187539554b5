package org.salient.staff.internal.sea;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Score;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;

/** What the map and the scenario say about land and sea, worked out once. */
final class Coasts {
  /** What lies within this many hexes of a hex, on the same land, is its hinterland. */
  static final int HINTERLAND = 10;

  /** A scenario's theatre reaches this many hexes from its objectives, and less in a campaign. */
  private static final int THEATRE = 30;

  private static final int BATTLEFIELD = 9;

  /** What is left of the worth of a place outside it. */
  private static final double SIDESHOW = 0.05;

  /** A landing for a great place may be made this many hexes from it. */
  static final int MARCH = 2;

  /** Land of this many hexes is a continent. */
  private static final int CONTINENT = 1500;

  /** The hexes across the sea at which a place is half as near, and the least that it ever is. */
  private static final double LONG_LEAP = 14;

  private static final double REMOTE = 0.25;

  private static final Derived<Coasts> KEY = Derived.of("staff.coasts", Coasts::new);

  private final WorldMap map;
  private final HexGrid grid;
  private final int[] landmass;
  private final BitSet continents = new BitSet();
  private final boolean wholeWorld;
  private final boolean campaign;
  private final List<Place> objectives;
  private final Map<Integer, Double> relevance = new HashMap<>();
  private final List<Place> coastal;
  private final List<Place> ports;
  private final Map<Integer, List<Place>> hinterlands = new HashMap<>();
  private final Map<Integer, List<SeaArea>> seas = new HashMap<>();

  private Coasts(State state) {
    map = Board.of(state).map();
    grid = map.grid();
    coastal =
        map.places().stream()
            .filter(
                it -> !seasNear(it.hex(), it.isObjective() || it.oil() > 0 ? MARCH : 0).isEmpty())
            .toList();
    ports = coastal.stream().filter(Place::isPort).toList();
    objectives = Score.of(state).objectives();
    wholeWorld = objectives.equals(map.objectives());
    campaign =
        !objectives.isEmpty() && Calendar.of(state).turns() <= Calendar.PERIODS && !wholeWorld;
    landmass = new int[map.size()];
    int[] queue = new int[map.size()];
    for (int hex = 0; hex < map.size(); hex++) {
      if (landmass[hex] == 0 && map.isLand(hex)) {
        flood(hex, queue);
      }
    }
  }

  static Coasts of(State state) {
    return state.get(KEY);
  }

  private void flood(int origin, int[] queue) {
    int barriers = map.featureMask("sea") | map.featureMask("lake");
    landmass[origin] = origin + 1;
    queue[0] = origin;
    int end = 1;
    for (int head = 0; head < end; head++) {
      for (int side = 0; side < HexGrid.DIRECTIONS; side++) {
        int next = map.neighbour(queue[head], side);
        if (next >= 0
            && landmass[next] == 0
            && map.isLand(next)
            && (map.side(queue[head], side) & barriers) == 0) {
          landmass[next] = origin + 1;
          queue[end++] = next;
        }
      }
    }
    continents.set(origin + 1, end >= CONTINENT);
  }

  /** Whether the scenario is a short one for a few places, in which trade counts for little. */
  boolean isCampaign() {
    return campaign;
  }

  /** Whether a hex is one of the places that such a campaign is about. */
  boolean isDecisive(int hex) {
    return campaign && objectives.stream().anyMatch(it -> it.hex() == hex);
  }

  /** How near a hex is to the nearest of some ports, from 1 downwards. */
  double nearness(int hex, int... ports) {
    int gap = IntStream.of(ports).map(port -> map.distance(hex, port)).min().orElse(0);
    return Math.max(REMOTE, 1 / (1 + Math.pow(gap / LONG_LEAP, 2)));
  }

  /** How much a hex matters: wholly, unless the scenario is about another part of the world. */
  double relevance(int hex) {
    return wholeWorld
        ? 1
        : relevance.computeIfAbsent(
            hex,
            key ->
                objectives.stream()
                        .anyMatch(
                            it -> map.distance(hex, it.hex()) <= (campaign ? BATTLEFIELD : THEATRE))
                    ? 1
                    : SIDESHOW);
  }

  /** The places on a coast, and the great ones within a short march of one. */
  List<Place> coastalPlaces() {
    return coastal;
  }

  List<Place> ports() {
    return ports;
  }

  /** Whether two hexes lie on the same land, and no further apart than this. */
  boolean within(int one, int other, int hexes) {
    return landmass[one] == landmass[other] && isClose(one, other, hexes);
  }

  /** Whether two hexes are no further apart than this, as the crow flies. */
  boolean isClose(int one, int other, int hexes) {
    return Math.abs(grid.row(one) - grid.row(other)) <= hexes && grid.distance(one, other) <= hexes;
  }

  /** A number that the hexes of one island or continent share. */
  int landmass(int hex) {
    return landmass[hex];
  }

  boolean isContinent(int hex) {
    return continents.get(landmass[hex]);
  }

  boolean isPort(int hex) {
    return map.place(hex).filter(Place::isPort).isPresent();
  }

  /** The places in a hex's hinterland, the nearest first. */
  List<Place> hinterland(int hex) {
    return hinterlands.computeIfAbsent(
        hex,
        key ->
            map.places().stream()
                .filter(place -> within(hex, place.hex(), HINTERLAND))
                .sorted(Comparator.comparingInt(place -> map.distance(hex, place.hex())))
                .toList());
  }

  /** The other coastal hexes within so many of a hex on the same land, the nearest first. */
  IntStream beaches(int hex, int radius) {
    return IntStream.of(map.grid().within(hex, radius))
        .filter(it -> it != hex && landmass[it] == landmass[hex] && !map.seaAreas(it).isEmpty())
        .boxed()
        .sorted(Comparator.comparingInt(it -> map.distance(hex, it)))
        .mapToInt(Integer::intValue);
  }

  /** The hexes next to one, on the same land. */
  IntStream neighbours(int hex) {
    return around(hex).filter(next -> landmass[next] == landmass[hex]);
  }

  private IntStream around(int hex) {
    return IntStream.range(0, HexGrid.DIRECTIONS)
        .map(side -> map.neighbour(hex, side))
        .filter(next -> next >= 0);
  }

  /** The sea areas that come within so many hexes of one. */
  List<SeaArea> seasNear(int hex, int radius) {
    return seas.computeIfAbsent(
        radius * map.size() + hex,
        key -> {
          IntStream hexes = IntStream.of(hex);
          for (int ring = 0; ring < radius; ring++) {
            hexes = hexes.flatMap(it -> IntStream.concat(IntStream.of(it), around(it))).distinct();
          }
          return hexes.boxed().flatMap(it -> map.seaAreas(it).stream()).distinct().toList();
        });
  }
}
