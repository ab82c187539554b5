package org.salient.baseline.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/** The objectives that a power wants troops at: the enemy's, and its own that lie unguarded. */
final class GreedyGoals {
  /** An objective of our own needs a guard when the enemy is this many hexes away. */
  private static final int ALARM = 6;

  private final Board board;
  private final WorldMap map;
  private final Power power;
  private final List<Place> objectives;
  private final List<Place> wanted;

  GreedyGoals(State state, Power power) {
    this.power = power;
    board = Board.of(state);
    map = board.map();
    objectives = Score.of(state).objectives();
    wanted = objectives.stream().filter(this::isWanted).toList();
  }

  /** The nearest wanted objective that can be marched to from a hex. */
  Optional<Place> nearest(int hex) {
    return nearest(hex, wanted);
  }

  Optional<Place> nearest(int hex, List<Place> places) {
    return places.stream()
        .sorted(Comparator.comparingInt(place -> map.distance(hex, place.hex())))
        .filter(place -> isOverland(hex, place.hex()))
        .findFirst();
  }

  /** The hexes to the {@linkplain #nearest(int) nearest} objective. */
  int gap(int hex) {
    return nearest(hex).map(place -> map.distance(hex, place.hex())).orElse(Integer.MAX_VALUE);
  }

  /** Whether a unit is the only one in an objective that is in danger. */
  boolean isLastGuard(Unit unit) {
    return board.unitsAt(unit.hex()).stream().filter(Unit::isLand).count() == 1
        && objectives.stream().anyMatch(place -> place.hex() == unit.hex() && isInDanger(place));
  }

  /** Whether a unit that only ever goes nearer would get there without meeting the sea. */
  private boolean isOverland(int from, int to) {
    int hex = from;
    for (int gap = map.distance(from, to); gap > 0 && hex >= 0; gap--) {
      int next = HexGrid.NONE;
      for (int side = 0; side < HexGrid.DIRECTIONS && next < 0; side++) {
        int step = map.neighbour(hex, side);
        if (step >= 0
            && map.isLand(step)
            && map.distance(step, to) < gap
            && !map.hasFeature(hex, side, "sea")) {
          next = step;
        }
      }
      hex = next;
    }
    return hex >= 0;
  }

  private boolean isWanted(Place place) {
    return board.isEnemyHex(place.hex(), power)
        || (board.isFriendlyHex(place.hex(), power)
            && board.unitsAt(place.hex()).stream().noneMatch(Unit::isLand)
            && isInDanger(place));
  }

  private boolean isInDanger(Place place) {
    return board.powers().enemies(power).stream()
        .flatMap(enemy -> board.onMap(enemy).stream())
        .filter(unit -> unit.isLand() && unit.hex() >= 0)
        .anyMatch(unit -> map.distance(unit.hex(), place.hex()) <= ALARM);
  }
}
