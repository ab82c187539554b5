package org.salient.land.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Events;
import org.salient.model.Impulse;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.land.Land;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.map.WorldMap;

/** The steps of rail and land movement. Each run of a leaf takes one move. */
final class MoveSteps {
  private MoveSteps() {}

  static void register(Registrar registrar) {
    registrar.append(
        Steps.RAIL_MOVEMENT,
        Step.leaf("move", "Move by rail", MoveSteps::moveByRail)
            .help(
                "A ready unit at a station (a city, port or HQ on a railway) may go any distance"
                    + " along friendly track to another station. It arrives spent."));
    registrar.append(
        Steps.LAND_MOVEMENT,
        Step.leaf("move", "Move land units", MoveSteps::moveByLand)
            .help(
                "Each ready unit moves once, alone or with others from its hex, and takes the hexes"
                    + " that it passes. It must stop in an enemy zone of control. It becomes spent"
                    + " if it starts out of supply, or lacks the points for its last hex. Armour"
                    + " can overrun a weak enemy in the open."));
    registrar.on(
        Events.IMPULSE_ENDED,
        (play, event) ->
            play.table(Moves.POINTS_LEFT)
                .keySet()
                .forEach(unit -> play.set(Moves.POINTS_LEFT, unit, null)));
  }

  private static void moveByLand(Play play) {
    Orders.untilDone(
        play,
        Impulse.of(play).phasing(),
        power -> Optional.of(landDecision(play, power)),
        (power, answer) -> {
          Order order = Order.of(play, answer);
          Movement.of(play).move(play, order.units(), order.route());
        });
  }

  private static Decision landDecision(State state, Power power) {
    int left = Impulse.of(state).left(power, Impulse.LAND_MOVES);
    Movement movement = Movement.of(state);
    List<Option> units = new ArrayList<>();
    for (Unit unit : Board.of(state).onMap(power)) {
      if ((left > 0 || Moves.isUnderWay(state, unit)) && movement.canMove(unit)) {
        units.add(unit.option());
      }
    }
    Form form =
        Form.assign(units, MoveSteps::landTargets)
            .judgedBy(Order.judge(power, MoveSteps::landObjection));
    String prompt = "Move " + power.adjective() + " land units" + Phrases.left(left, "move") + ".";
    return Decision.of(Land.MOVE, Powers.of(state).seat(power), prompt, form)
        .previewedBy(MoveSteps::landPreview);
  }

  private static Optional<String> landObjection(State state, Order order) {
    return Movement.of(state)
        .objection(order.units(), order.route())
        .or(() -> overLimit(state, order.units()));
  }

  private static Optional<String> overLimit(State state, List<Unit> units) {
    int left = Impulse.of(state).left(units.get(0).power(), Impulse.LAND_MOVES);
    return units.stream().filter(unit -> !Moves.isUnderWay(state, unit)).count() > left
        ? Optional.of("Each unit uses a land move, and this action has " + left + " left.")
        : Optional.empty();
  }

  private static List<Option> landTargets(State state, List<String> ids) {
    Board board = Board.of(state);
    List<Unit> units = board.units(ids);
    if (units.isEmpty() || overLimit(state, units).isPresent()) {
      return List.of();
    }
    Reach reach = Movement.of(state).reach(units);
    return Arrays.stream(reach.hexes())
        .mapToObj(
            hex ->
                target(board, reach, hex)
                    .with("cost", reach.cost(hex))
                    .with("text", reach.overruns(hex) ? "Overruns the defenders" : null)
                    .with("warning", warning(state, units, reach.path(hex), reach.spends(hex))))
        .toList();
  }

  private static Option target(Board board, Reach reach, int hex) {
    return board.option(hex).with("path", Words.hexes(board.map(), reach.path(hex)));
  }

  private static @Nullable String warning(
      State state, List<Unit> units, int[] path, boolean spent) {
    // An HQ that moves with the group is its source, and so decides for all.
    Unit tracer = Collections.max(units, Arms.LEAST_VALUED);
    boolean cutOff = !state.get(Services.SUPPLY).canTraceAfter(tracer, path);
    if (spent) {
      return cutOff ? "Arrives spent and out of supply" : "Arrives spent";
    }
    return cutOff ? "Out of supply there" : null;
  }

  private static Preview landPreview(State state, Answer answer) {
    if (answer.isDone()) {
      return Preview.of("No more land moves");
    }
    Order order = Order.of(state, answer);
    Moves moves = state.get(Services.MOVES);
    Moves.Plan plan = moves.plan(order.units(), order.route());
    WorldMap map = Board.of(state).map();
    String title =
        "%s to %s: %d of %d movement points"
            .formatted(
                plan.overruns() ? "Overrun" : "Move",
                map.describe(order.hex()),
                plan.route().cost(),
                plan.allowance());
    boolean spent = !moves.spentBy(order.units(), plan).isEmpty();
    return Preview.of(title)
        .with("path", Words.hexes(map, plan.route().path()))
        .with("cost", plan.route().cost())
        .with("warning", warning(state, order.units(), plan.route().path(), spent));
  }

  private static void moveByRail(Play play) {
    Orders.untilDone(
        play,
        Impulse.of(play).phasing(),
        power -> railDecision(play, power),
        (power, answer) -> {
          Order order = Order.of(play, answer);
          Movement.of(play).railMove(play, order.unit(), order.hex());
        });
  }

  private static Optional<Decision> railDecision(State state, Power power) {
    int left = Impulse.of(state).left(power, Impulse.RAIL_MOVES);
    if (left == 0) {
      return Optional.empty();
    }
    Moves moves = state.get(Services.MOVES);
    List<Unit> units = Board.of(state).onMap(power).stream().filter(moves::canBoard).toList();
    if (units.stream().noneMatch(moves::hasRailDestination)) {
      return Optional.empty();
    }
    Form form =
        Form.assign(units.stream().map(Unit::option).toList(), MoveSteps::railTargets)
            .atMost(1)
            .judgedBy(
                Order.judge(
                    power,
                    (now, order) -> Movement.of(now).railObjection(order.unit(), order.hex())));
    String prompt =
        "Move %s units by rail%s. They arrive spent."
            .formatted(power.adjective(), Phrases.left(left, "move"));
    return Optional.of(Decision.of(Land.RAIL_MOVE, Powers.of(state).seat(power), prompt, form));
  }

  private static List<Option> railTargets(State state, List<String> ids) {
    if (ids.size() != 1) {
      return List.of();
    }
    Board board = Board.of(state);
    Reach reach = Movement.of(state).railReach(board.unit(ids.get(0)));
    return Arrays.stream(reach.hexes()).mapToObj(hex -> target(board, reach, hex)).toList();
  }
}
