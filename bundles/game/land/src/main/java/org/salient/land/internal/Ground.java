package org.salient.land.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.land.internal.LandTables.Climate;
import org.salient.land.internal.LandTables.Hexside;
import org.salient.land.internal.LandTables.Terrain;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.Weather;
import org.salient.model.land.Movement;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/**
 * The land tables laid over one game's map and weather, as arrays. It knows nothing of units'
 * places.
 */
final class Ground {
  private static final Derived<Ground> KEY = Derived.of("land.ground", Ground::new);

  final WorldMap map;
  final LandTables tables;
  private final State state;
  private final Terrain[] thawed;
  private final Terrain[] frozen;
  private final Climate[] climates;
  private final @Nullable Hexside[] hexsides = new Hexside[Integer.SIZE];
  private final int known;
  private final int barriers;
  private final int forts;
  private final int freezing;

  private Ground(State state) {
    this.state = state;
    map = state.get(Board.MAP);
    tables = LandTables.of(state);
    thawed = map.terrains().stream().map(this::terrainRow).toArray(Terrain[]::new);
    frozen = Arrays.stream(thawed).map(row -> terrainRow(row.frozen())).toArray(Terrain[]::new);
    for (int bit = 0; bit < map.features().size(); bit++) {
      hexsides[bit] = tables.hexsides().get(map.features().get(bit));
    }
    known = mask(side -> true);
    barriers = mask(side -> !side.only().isEmpty());
    forts = mask(Hexside::stopsZoc);
    freezing = mask(Hexside::freezes);
    climates = new Climate[map.weatherZones().size()];
    readWeather();
    Board.of(state)
        .observe(
            new Board.Observer() {
              @Override
              public void weatherChanged() {
                readWeather();
              }
            });
  }

  static Ground of(State state) {
    return state.get(KEY);
  }

  private Terrain terrainRow(String id) {
    return row(tables.terrain(), "terrain", id);
  }

  private void readWeather() {
    Weather weather = Weather.of(state);
    Arrays.setAll(
        climates,
        zone -> row(tables.weather(), "weather", weather.in(map.weatherZones().get(zone))));
  }

  private static <T> T row(Map<String, T> rows, String what, String id) {
    T row = rows.get(id);
    if (row == null) {
      throw new BadInputException("tables/land has no row for the " + what + " '" + id + "'.");
    }
    return row;
  }

  private int mask(Predicate<Hexside> test) {
    return tables.hexsides().values().stream()
        .filter(test)
        .mapToInt(side -> map.featureMask(side.id()))
        .reduce(0, (one, other) -> one | other);
  }

  Climate climate(int hex) {
    return climates[map.weatherZoneIndex(hex)];
  }

  /** A hex's terrain as the weather leaves it. */
  Terrain terrain(int hex) {
    return (climate(hex).frost() ? frozen : thawed)[map.terrainIndex(hex)];
  }

  /** The features that one meets on entering a hex over one of its sides. */
  List<Hexside> hexsides(int hex, int side) {
    int bits = features(hex, side);
    if (bits == 0) {
      return List.of();
    }
    List<Hexside> found = new ArrayList<>(2);
    for (; bits != 0; bits &= bits - 1) {
      found.add(Objects.requireNonNull(hexsides[Integer.numberOfTrailingZeros(bits)]));
    }
    return found;
  }

  private int features(int hex, int side) {
    int bits = map.side(hex, side) & known;
    boolean ice =
        (bits & freezing) != 0
            && (climate(hex).frost() || climate(map.neighbour(hex, side)).frost());
    return ice ? bits & ~freezing : bits;
  }

  /** Whether a side is one that only specialists cross, and supply does not. */
  boolean isBarrier(int hex, int side) {
    return (features(hex, side) & barriers) != 0;
  }

  /** Whether a zone of control reaches into a hex over one of its sides. */
  boolean admitsZoc(int hex, int side) {
    return (features(hex, side) & (barriers | forts)) == 0;
  }

  /** The next hex, if wheels and supply can get there; else {@link HexGrid#NONE}. */
  int overland(int hex, int direction) {
    int next = map.neighbour(hex, direction);
    return next >= 0 && terrain(next).isPassable() && !isBarrier(hex, direction)
        ? next
        : HexGrid.NONE;
  }

  /** What a step costs by the tables, or {@link Movement#IMPASSABLE}. */
  int cost(Unit unit, int from, int direction) {
    int to = map.neighbour(from, direction);
    if (to < 0 || !terrain(to).isPassable()) {
      return Movement.IMPASSABLE;
    }
    int cost = terrain(to).cost(unit) * climate(to).cost();
    for (Hexside side : hexsides(to, HexGrid.opposite(direction))) {
      if (side.bars(unit)) {
        return Movement.IMPASSABLE;
      }
      cost += side.cost();
    }
    return cost;
  }
}
