package org.salient.air.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.air.Aviation;
import org.salient.model.land.Supply;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/** Where aircraft can stay. */
final class Bases {
  /** The base that each aircraft at sea came from. */
  static final String HOME = "air.home";

  /** A base nearer than this to an enemy land unit is likely to be overrun. */
  static final int SAFE_DISTANCE = 3;

  private final State state;
  private final Wings wings;
  private final Board board;
  private final WorldMap map;
  private final AirTables.Capacity table;

  Bases(State state, Wings wings) {
    this.state = state;
    this.wings = wings;
    board = Board.of(state);
    map = board.map();
    table = AirTables.of(state).bases();
  }

  int capacity(int hex) {
    if (!map.isLand(hex)) {
      return 0;
    }
    int capacity = table.terrain().getOrDefault(map.terrain(hex), table.open());
    Place place = map.place(hex).orElse(null);
    if (place != null) {
      int port = place.isMajorPort() ? table.majorPort() : place.isPort() ? table.minorPort() : 0;
      capacity = Math.max(capacity, Math.max(port, place.isCity() ? table.city() : 0));
    }
    for (Unit unit : board.unitsAt(hex)) {
      if (unit.has("hq")) {
        return state.query(Aviation.CAPACITY, hex, capacity + table.hq());
      }
    }
    return state.query(Aviation.CAPACITY, hex, capacity);
  }

  List<Unit> based(int hex) {
    List<Unit> units = board.unitsAt(hex);
    return units.isEmpty() ? units : units.stream().filter(Wings::isAircraft).toList();
  }

  /** Negative if the hex is overfull. */
  int spare(int hex) {
    return capacity(hex) - based(hex).size();
  }

  /** The hexes with room that an aircraft reaches. */
  IntStream open(Unit aircraft) {
    return inReach(aircraft)
        .filter(hex -> hex != aircraft.hex() && wings.room(hex, aircraft.power()) > 0);
  }

  private IntStream inReach(Unit aircraft) {
    int range = wings.range(aircraft);
    if (aircraft.hex() >= 0) {
      return Arrays.stream(map.grid().within(aircraft.hex(), 2 * range));
    }
    return aircraft
        .location()
        .seaArea()
        .map(area -> wings.seas.shores(map.seaAreas().named(area), range))
        .orElseGet(IntStream::empty);
  }

  /** Why aircraft cannot all fly to a hex and stay there. */
  Optional<String> objection(List<Unit> aircraft, int hex) {
    for (Unit unit : aircraft) {
      int range = 2 * wings.range(unit);
      if (unit.hex() == hex) {
        return Optional.of(unit.label() + " is there already.");
      } else if (unit.hex() >= 0 && !wings.reaches(unit, hex, range)) {
        return Optional.of(unit.label() + wings.shortfall(unit, hex, range));
      } else if (unit.hex() < 0 && inReach(unit).noneMatch(it -> it == hex)) {
        return Optional.of(map.describe(hex) + " is beyond the range of " + unit.label() + ".");
      }
    }
    if (!board.isFriendlyHex(hex, aircraft.get(0).power())) {
      return Optional.of(map.describe(hex) + " is not friendly ground.");
    }
    return spare(hex) >= aircraft.size()
        ? Optional.empty()
        : Optional.of(
            "%s can base %d aircraft, and has %d."
                .formatted(map.describe(hex), capacity(hex), based(hex).size()));
  }

  /** The bases that are open to a group, as the targets of a decision. */
  List<Option> options(List<Unit> aircraft) {
    if (aircraft.isEmpty()) {
      return List.of();
    }
    BitSet common = new BitSet();
    common.set(0, map.size());
    for (Unit unit : aircraft) {
      common.and(open(unit).collect(BitSet::new, BitSet::set, BitSet::or));
    }
    return common.stream()
        .filter(hex -> spare(hex) >= aircraft.size())
        .mapToObj(hex -> board.option(hex).with("text", "Room for " + spare(hex)))
        .toList();
  }

  /**
   * The base for an aircraft whose owner has no preference: near, supplied, out of danger, and
   * owing no room to an HQ that may move on.
   */
  OptionalInt refuge(Unit aircraft) {
    Data home = aircraft.hex() < 0 ? state.get(HOME, aircraft.id()) : Data.NULL;
    int from = home.isNull() ? aircraft.hex() : map.grid().parse(home.asText());
    if (!home.isNull() && wings.room(from, aircraft.power()) > 0) {
      return OptionalInt.of(from);
    }
    int[] enemies = enemyTroops(aircraft.power());
    Stream<Integer> open = open(aircraft).boxed();
    int[] nearestFirst =
        (from < 0 ? open : open.sorted(Comparator.comparingInt(hex -> map.distance(from, hex))))
            .mapToInt(Integer::intValue)
            .toArray();
    return Arrays.stream(nearestFirst)
        .filter(hex -> distance(hex, enemies) > SAFE_DISTANCE)
        .filter(hex -> board.unitsAt(hex).stream().noneMatch(unit -> unit.has("hq")))
        .filter(hex -> Supply.of(state).canTrace(aircraft, hex))
        .boxed()
        .findFirst()
        .map(OptionalInt::of)
        .orElseGet(() -> Arrays.stream(nearestFirst).findFirst());
  }

  /** The hexes of the land units at war with a power. */
  int[] enemyTroops(Power power) {
    return board.powers().enemies(power).stream()
        .flatMap(enemy -> board.onMap(enemy).stream())
        .filter(unit -> unit.isLand() && unit.hex() >= 0)
        .mapToInt(Unit::hex)
        .distinct()
        .toArray();
  }

  int distance(int hex, int[] others) {
    int least = Integer.MAX_VALUE;
    for (int other : others) {
      least = Math.min(least, map.distance(hex, other));
    }
    return least;
  }
}
