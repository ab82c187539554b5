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
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.land.Supply;
import org.salient.model.land.Zoc;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Ships;

/** Takes each unit towards the nearest objective that is the enemy's, or is ours and unguarded. */
final class GreedyMoves {
  /** A unit that is further than this from its objective goes by rail. */
  private static final int LONG_WAY = 10;

  private static final long WORK_PER_UNIT = 100;

  private final Decision decision;
  private final Desk desk;
  private final State state;
  private final Board board;
  private final WorldMap map;
  private final List<Unit> units;
  private final GreedyGoals goals;
  private final List<Place> harbours;

  GreedyMoves(Decision decision, Desk desk) {
    this.decision = decision;
    this.desk = desk;
    state = desk.state();
    board = Board.of(state);
    map = board.map();
    units = board.units(decision.form().options().stream().map(Option::id).toList());
    Power power = board.powers().get(decision.details().get("power").asText());
    goals = new GreedyGoals(state, power);
    harbours =
        board.onMap(power).stream()
            .filter(ship -> ship.has(Ships.TRANSPORT) && ship.hex() >= 0)
            .filter(ship -> !board.powers().isNeutral(power))
            .flatMap(ship -> map.place(ship.hex()).stream())
            .distinct()
            .toList();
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
        .filter(hex -> !unit.isOnMap() || (goals.gap(hex) <= LONG_WAY && isSound(unit, hex)))
        .min(Comparator.comparingInt(goals::gap))
        .flatMap(hex -> goals.nearest(hex).map(goal -> order(unit, hex, goal)));
  }

  private boolean isFarBehind(Unit unit) {
    return !goals.isLastGuard(unit)
        && goals.nearest(unit.hex()).isPresent()
        && goals.gap(unit.hex()) > LONG_WAY;
  }

  private boolean isSound(Unit unit, int hex) {
    boolean exposed = unit.has("hq") && Zoc.of(state).isEnemyZoc(hex, unit.power());
    boolean offTheRails = unit.has("hq") && !map.hasRail(hex);
    return !exposed && !offTheRails && Supply.of(state).canTrace(unit, hex);
  }

  private Answer order(Unit unit, int hex, Place goal) {
    desk.explain(goal.name() + " is the nearest objective, or the port for it.");
    return Answer.assign(List.of(unit.id()), map.grid().name(hex));
  }

  /** Where a unit is bound. With no objective on its own land, that is a port with transports. */
  private Optional<Place> goal(Unit unit) {
    return goals.isLastGuard(unit)
        ? Optional.empty()
        : goals.nearest(unit.hex()).or(() -> goals.nearest(unit.hex(), harbours));
  }
}
