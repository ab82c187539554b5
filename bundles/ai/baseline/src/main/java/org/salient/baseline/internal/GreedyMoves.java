package org.salient.baseline.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.api.State;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.land.Supply;
import org.salient.model.land.Zoc;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/** Takes each unit towards the nearest objective that is the enemy's, or is ours and unguarded. */
final class GreedyMoves {
  /** An objective of our own needs a guard when the enemy is this many hexes away. */
  private static final int ALARM = 6;

  /** A unit that is further than this from its objective goes by rail. */
  private static final int LONG_WAY = 10;

  private static final long WORK_PER_UNIT = 100;

  private final Decision decision;
  private final Desk desk;
  private final State state;
  private final Board board;
  private final WorldMap map;
  private final List<Unit> units;
  private final List<Place> wanted;

  GreedyMoves(Decision decision, Desk desk) {
    this.decision = decision;
    this.desk = desk;
    state = desk.state();
    board = Board.of(state);
    map = board.map();
    units = board.units(decision.form().options().stream().map(Option::id).toList());
    wanted = Score.of(state).objectives().stream().filter(this::isWanted).toList();
  }

  /** The next move by land. Headquarters go last, so that they can follow the troops. */
  Optional<Answer> march() {
    return units.stream()
        .sorted(Comparator.comparing(unit -> unit.has("hq")))
        .flatMap(unit -> goal(unit).flatMap(goal -> march(unit, goal)).stream())
        .findFirst();
  }

  private Optional<Answer> march(Unit unit, Place goal) {
    desk.spend(WORK_PER_UNIT);
    Reach reach = Movement.of(state).reach(List.of(unit));
    int now = map.distance(unit.hex(), goal.hex());
    return IntStream.of(reach.hexes())
        .filter(hex -> map.distance(hex, goal.hex()) < now && !reach.spends(hex))
        .boxed()
        .sorted(Comparator.comparingInt(hex -> map.distance(hex, goal.hex())))
        .filter(hex -> isSound(unit, hex))
        .findFirst()
        .map(hex -> order(unit, hex, goal));
  }

  /** The next rail move, or the place of the next reinforcement. */
  Optional<Answer> transfer() {
    if (!(decision.form() instanceof Form.Assign form)) {
      return Optional.empty();
    }
    return units.stream()
        .filter(unit -> !unit.isOnMap() || isFarBehind(unit))
        .flatMap(unit -> transfer(unit, form).stream())
        .findFirst();
  }

  private Optional<Answer> transfer(Unit unit, Form.Assign form) {
    desk.spend(WORK_PER_UNIT);
    return form.targets(state, List.of(unit.id())).stream()
        .map(target -> map.grid().parse(target.id()))
        .filter(hex -> !unit.isOnMap() || (gap(hex) <= LONG_WAY && isSound(unit, hex)))
        .min(Comparator.comparingInt(this::gap))
        .flatMap(hex -> nearest(hex).map(goal -> order(unit, hex, goal)));
  }

  private boolean isFarBehind(Unit unit) {
    return goal(unit).isPresent() && gap(unit.hex()) > LONG_WAY;
  }

  private boolean isSound(Unit unit, int hex) {
    boolean exposed = unit.has("hq") && Zoc.of(state).isEnemyZoc(hex, unit.power());
    boolean offTheRails = unit.has("hq") && !map.hasRail(hex);
    return !exposed && !offTheRails && Supply.of(state).canTrace(unit, hex);
  }

  private Answer order(Unit unit, int hex, Place goal) {
    desk.explain(goal.name() + " is the nearest objective.");
    return Answer.assign(List.of(unit.id()), map.grid().name(hex));
  }

  /** Where a unit is bound. The only guard of an objective in danger stays where it is. */
  private Optional<Place> goal(Unit unit) {
    boolean guards =
        board.unitsAt(unit.hex()).stream().filter(Unit::isLand).count() == 1
            && Score.of(state).objectives().stream()
                .anyMatch(place -> place.hex() == unit.hex() && isInDanger(place));
    return guards ? Optional.empty() : nearest(unit.hex());
  }

  private Optional<Place> nearest(int hex) {
    return wanted.stream()
        .sorted(Comparator.comparingInt(place -> map.distance(hex, place.hex())))
        .filter(place -> isOverland(hex, place.hex()))
        .findFirst();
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

  private int gap(int hex) {
    return nearest(hex).map(place -> map.distance(hex, place.hex())).orElse(Integer.MAX_VALUE);
  }

  private boolean isWanted(Place place) {
    Unit ours = units.get(0);
    return board.isEnemyHex(place.hex(), ours.power())
        || (board.isFriendlyHex(place.hex(), ours.power())
            && board.unitsAt(place.hex()).stream().noneMatch(Unit::isLand)
            && isInDanger(place));
  }

  private boolean isInDanger(Place place) {
    return board.powers().enemies(units.get(0).power()).stream()
        .flatMap(enemy -> board.onMap(enemy).stream())
        .filter(unit -> unit.isLand() && unit.hex() >= 0)
        .anyMatch(unit -> map.distance(unit.hex(), place.hex()) <= ALARM);
  }
}
