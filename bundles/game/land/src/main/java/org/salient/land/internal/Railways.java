package org.salient.land.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.Reach;
import org.salient.model.land.Stacking;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** Where trains run, and why they do not. */
final class Railways {
  private final Board board;
  private final WorldMap map;
  private final Front front;
  private final Stacking stacking;

  Railways(State state) {
    board = Board.of(state);
    map = board.map();
    front = Front.of(state);
    stacking = Stacking.of(state);
  }

  /** A city, a port or a cooperating HQ on a railway. An HQ is its own station. */
  boolean isStation(int hex, Unit unit) {
    if (!map.hasRail(hex)) {
      return false;
    } else if (map.isCity(hex) || Arms.isHq(unit) || SupplyPath.isPort(map, hex)) {
      return true;
    }
    return front.landUnits(hex).stream()
        .anyMatch(other -> Arms.isHq(other) && board.powers().cooperate(unit, other));
  }

  /** Whether a unit is at a station from which a line is open. */
  boolean canBoard(Unit unit) {
    int hex = unit.hex();
    return isStation(hex, unit)
        && IntStream.range(0, HexGrid.DIRECTIONS)
            .anyMatch(
                side ->
                    map.hasRail(hex, side) && front.isOpen(map.neighbour(hex, side), unit.power()));
  }

  /** Whether a unit that can board has any station to go to. It stops at the first. */
  boolean hasDestination(Unit unit) {
    IntPredicate stop = hex -> hex != unit.hex() && mayStop(unit, hex);
    Search search = search(unit.hex(), stop, hex -> front.isOpen(hex, unit.power()));
    return IntStream.range(0, search.size()).map(search::node).anyMatch(stop);
  }

  private boolean mayStop(Unit unit, int hex) {
    return isStation(hex, unit) && stacking.hasRoom(hex, List.of(unit));
  }

  /** The stations in reach. With a goal, the search may stop before it has found the others. */
  Reach reach(Unit unit, int goal) {
    if (!isStation(unit.hex(), unit)) {
      return Destinations.NONE;
    }
    return new Destinations(
        search(unit.hex(), goal, hex -> front.isOpen(hex, unit.power())),
        hex -> (goal < 0 || hex == goal) && mayStop(unit, hex),
        0,
        Set.of());
  }

  /** Why a hex is not in {@link #reach}. */
  String explain(Unit unit, int hex) {
    String stations = " A station is a city, a port or an HQ on a railway.";
    if (!isStation(unit.hex(), unit)) {
      return unit.label() + " is not at a station." + stations;
    } else if (!isStation(hex, unit)) {
      return map.describe(hex) + " is not a station." + stations;
    } else if (hex == unit.hex()) {
      return unit.label() + " is there already.";
    }
    Power power = unit.power();
    if (search(unit.hex(), hex, at -> front.isOpen(at, power)).find(hex) != Search.NONE) {
      return stacking.objection(hex, List.of(unit)).orElseThrow();
    }
    Search anyTrack = search(unit.hex(), hex, any -> true);
    if (anyTrack.find(hex) == Search.NONE) {
      return "No railway joins " + map.describe(unit.hex()) + " to " + map.describe(hex) + ".";
    }
    int cut =
        Arrays.stream(anyTrack.path(anyTrack.find(hex)))
            .skip(1)
            .filter(at -> !front.isOpen(at, power))
            .findFirst()
            .orElseThrow();
    return "The railway is cut at " + map.describe(cut) + " by " + front.obstacle(cut, power) + ".";
  }

  private Search search(int start, int goal, IntPredicate open) {
    return search(start, hex -> hex == goal, open);
  }

  private Search search(int start, IntPredicate goal, IntPredicate open) {
    Search search = new Search(start, 0);
    for (int entry = search.next();
        entry != Search.NONE && !goal.test(search.node(entry));
        entry = search.next()) {
      int hex = search.node(entry);
      for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
        int next = map.neighbour(hex, direction);
        if (map.hasRail(hex, direction) && search.find(next) == Search.NONE && open.test(next)) {
          search.offer(next, search.cost(entry) + 1, entry);
        }
      }
    }
    return search;
  }
}
