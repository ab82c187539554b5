package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.Tally;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Course;
import org.salient.model.naval.Naval;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;

/** The step in which task forces sail. */
final class SailStep {
  private SailStep() {}

  static Step step() {
    return Step.leaf("sail", "Sail", SailStep::run)
        .help(
            "Ships in one port sail together as one naval move, with any units there that they can"
                + " carry. Each sea area costs 1 range and 1 movement point, and each box up 1"
                + " more point. The higher the box, the better a force finds the enemy.");
  }

  private static void run(Play play) {
    Orders.untilDone(
        play,
        Impulse.of(play).phasing(),
        power -> question(play, power),
        (power, order) -> {
          Impulse.use(play, power, Impulse.NAVAL_MOVES, 1);
          Voyages.sail(play, order, false);
        });
  }

  private static Optional<Decision> question(State state, Power power) {
    int left = Impulse.of(state).left(power, Impulse.NAVAL_MOVES);
    if (left == 0) {
      return Optional.empty();
    }
    Sea sea = Sea.of(state);
    List<Unit> ships = sea.ships(power).stream().filter(Navigation.of(state)::canSail).toList();
    List<Unit> units = new ArrayList<>(ships);
    ships.stream().flatMap(ship -> passengers(sea, ship)).distinct().forEach(units::add);
    Form form =
        Form.assign(Words.options(units), SailStep::targets)
            .judgedBy(
                (now, order) ->
                    Sea.of(now)
                        .stranger(power, Board.of(now).units(order.units()))
                        .or(() -> Navigation.of(now).objection(order)));
    String prompt =
        "Choose ships, any units for them to carry, and a sea box or port"
            + Phrases.left(left, "naval move")
            + ".";
    return Optional.of(
        Decision.of(Naval.MOVE, sea.powers.seat(power), prompt, form)
            .previewedBy(SailStep::preview));
  }

  private static Stream<Unit> passengers(Sea sea, Unit ship) {
    Sealift sealift = Sealift.of(sea.state);
    return sealift.room(ship) == 0
        ? Stream.empty()
        : sea.board.unitsAt(ship.hex()).stream()
            .filter(
                unit -> !Ships.isShip(unit) && unit.power().equals(ship.power()) && !unit.isSpent())
            .filter(unit -> sealift.stow(List.of(ship), List.of(unit)).isPresent());
  }

  private static List<Option> targets(State state, List<String> ids) {
    return Navigation.of(state).courses(Board.of(state).units(ids)).stream()
        .map(Course::option)
        .toList();
  }

  static Preview preview(State state, Answer order) {
    if (order.isDone()) {
      return Preview.of("No more moves");
    }
    Sea sea = Sea.of(state);
    TaskForce force = TaskForce.of(sea.board.units(order.units()));
    Location end = Plotter.parse(sea.map, order.target()).orElseThrow();
    Plotter.Plot plot = Navigator.plotter(state, order).to(end).orElseThrow();
    List<String> names = plot.route().stream().map(SeaArea::name).toList();
    Preview preview =
        Preview.of(sea.describe(end))
            .line("Route", String.join(", ", names), NavalModule.ID)
            .line("Movement points", plot.cost() + " of " + force.movement(state), NavalModule.ID)
            .line("Range", plot.last().steps() + " of " + force.range(), NavalModule.ID)
            .with("route", plot.route().stream().map(SeaArea::id).toList());
    for (SeaArea area : plot.route()) {
      List<Unit> enemies = sea.enemies(force.power(), area);
      if (!enemies.isEmpty()) {
        preview = preview.line("Enemy in " + area.name(), Words.units(enemies), NavalModule.ID);
      }
      Navigation.Entry entry = new Navigation.Entry(force.ships(), area);
      for (Tally.Line<Integer> line : state.explain(Navigation.ENTRY_COST, entry, 1).lines()) {
        preview =
            preview.line(line.label(), Phrases.signed(line.after() - line.before()), line.module());
      }
    }
    return preview;
  }
}
