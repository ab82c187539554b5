package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Supply;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Course;
import org.salient.model.naval.Naval;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;

/** The end of a turn at sea: going home, staying out, and repairs. */
final class ReturnSteps {
  private static final String REPAIRED = "ship-repair";

  private ReturnSteps() {}

  static void register(Registrar registrar) {
    registrar.append(
        Steps.RETURN_TO_BASE,
        Step.leaf("ships", "Ships return", ReturnSteps::goHome)
            .help(
                "Any ship may go home, and can be intercepted on the way. Loaded transports,"
                    + " neutrals' ships and ships in box 0 must; convoys may always stay."));
    registrar.append(
        Steps.RETURN_TO_BASE,
        Step.leaf("stay-at-sea", "Stay at sea", ReturnSteps::stay)
            .help("Ships that stay out drop one box."));
    registrar.before(
        Steps.FINAL_REORGANISATION,
        Step.leaf("repair", "Repair", ReturnSteps::repair)
            .help("Damaged ships go into dock, and come back as reinforcements."));
    registrar.advise(Naval.RETURN, ReturnSteps::advise);
  }

  private static int stayingBox(State state, Unit ship) {
    Sea sea = Sea.of(state);
    boolean bound = sea.powers.isNeutral(ship.power()) || !sea.board.cargo(ship).isEmpty();
    int box = ship.has(Ships.CONVOY) ? 0 : bound ? -1 : ship.location().box() - 1;
    return state.query(Navigation.STAYING_BOX, ship, box);
  }

  private static void goHome(Play play) {
    Sea sea = Sea.of(play);
    String last = Impulse.of(play).side().orElse(sea.powers.sides().get(0));
    for (String side : List.of(last, sea.powers.opponent(last))) {
      List<Power> powers = sea.powers.inPlay(side);
      if (!Orders.untilDone(
          play,
          powers,
          power -> question(play, power),
          (power, order) -> Voyages.sail(play, order, true))) {
        return;
      }
      List<Unit> overdue =
          powers.stream()
              .flatMap(power -> sea.shipsAtSea(power).stream())
              .filter(ship -> stayingBox(play, ship) < 0)
              .toList();
      if (!overdue.isEmpty()) {
        homeward(play, overdue)
            .ifPresentOrElse(
                order -> Voyages.sail(play, order, true),
                () -> Harbours.flee(play, overdue.subList(0, 1)));
        play.again();
        return;
      }
    }
  }

  /** An order that takes the first of some ships home, with those beside it if a port takes all. */
  private static Optional<Answer> homeward(State state, List<Unit> ships) {
    Unit first = ships.get(0);
    List<Unit> group =
        ships.stream()
            .filter(ship -> ship.power().equals(first.power()))
            .filter(ship -> ship.location().seaArea().equals(first.location().seaArea()))
            .toList();
    return toBestPort(state, group).or(() -> toBestPort(state, List.of(first)));
  }

  /** The best port is safe to reach, in supply, near, and major, in that order. */
  private static Optional<Answer> toBestPort(State state, List<Unit> ships) {
    WorldMap map = Board.of(state).map();
    Supply supply = Supply.of(state);
    List<Plotter.Plot> ports =
        new Plotter(state, TaskForce.of(ships), List.of())
            .ports().stream()
                .sorted(
                    Comparator.<Plotter.Plot>comparingInt(plot -> plot.last().danger())
                        .thenComparingInt(Plotter.Plot::cost)
                        .thenComparing(
                            it -> !map.place(it.end().hex()).orElseThrow().isMajorPort()))
                .toList();
    return ports.stream()
        .filter(plot -> supply.canTrace(ships.get(0), plot.end().hex()))
        .findFirst()
        .or(() -> ports.stream().findFirst())
        .map(plot -> Answer.assign(Units.ids(ships), plot.id()));
  }

  private static Optional<Decision> question(State state, Power power) {
    Sea sea = Sea.of(state);
    List<Option> ships = new ArrayList<>();
    for (Unit ship : sea.shipsAtSea(power)) {
      int box = stayingBox(state, ship);
      ships.add(
          ship.option()
              .with("mustReturn", box < 0)
              .with("text", box < 0 ? "Must return" : "May stay, in box " + box));
    }
    Form form =
        Form.assign(ships, ReturnSteps::ports)
            .judgedBy((now, order) -> objection(now, power, order));
    String prompt = "Send ships home. When you are done, any that must return go to a near port.";
    return Optional.of(Decision.of(Naval.RETURN, sea.powers.seat(power), prompt, form));
  }

  private static List<Option> ports(State state, List<String> ids) {
    return Navigation.of(state).courses(Board.of(state).units(ids)).stream()
        .filter(course -> course.end().hex() >= 0)
        .map(Course::option)
        .toList();
  }

  private static Optional<String> objection(State state, Power power, Answer order) {
    Sea sea = Sea.of(state);
    if (!sea.shipsAtSea(power).containsAll(sea.board.units(order.units()))) {
      return Optional.of("Choose your own ships at sea.");
    } else if (Plotter.parse(sea.map, order.target()).filter(end -> end.hex() >= 0).isEmpty()) {
      return Optional.of("Ships return to a port.");
    }
    return new Navigator(state).unreachable(order);
  }

  /** Brings home what would be left in a low box, from which it could do little next turn. */
  private static Optional<Answer> advise(WhatIf state, Decision decision) {
    Sea sea = Sea.of(state);
    List<Unit> tired =
        sea.shipsAtSea(sea.powers.get(decision.details().get("power").asText())).stream()
            .filter(ship -> stayingBox(state, ship) < ship.location().box())
            .filter(ship -> stayingBox(state, ship) < 2 || !Sea.isHunter(ship))
            .toList();
    return Optional.of(tired.isEmpty() ? Answer.DONE : homeward(state, tired).orElse(Answer.DONE));
  }

  private static void stay(Play play) {
    Sea sea = Sea.of(play);
    Map<Unit, Location> places = new LinkedHashMap<>();
    List<Unit> unwelcome = new ArrayList<>();
    for (Unit ship : sea.board.onMap().stream().filter(Ships::isShip).toList()) {
      sea.areaOf(ship)
          .ifPresent(
              it -> places.put(ship, Location.atSea(it, Math.max(0, stayingBox(play, ship)))));
      if (ship.hex() >= 0 && !sea.mayDock(ship, ship.hex())) {
        unwelcome.add(ship);
      }
    }
    places.forEach((ship, place) -> Units.move(play, ship, place));
    Harbours.flee(play, unwelcome);
  }

  private static void repair(Play play) {
    Sea sea = Sea.of(play);
    for (Power power : sea.powers.inPlay()) {
      List<Unit> damaged = sea.board.inPool(power, Ships.REPAIR_POOL);
      if (!damaged.isEmpty()) {
        damaged.forEach(ship -> Units.schedule(play, ship, sea.tables.repairTurns));
        String due = Calendar.of(play).label(play.turn() + sea.tables.repairTurns);
        play.emit(
            Words.event(
                REPAIRED, Words.units(damaged) + " will be repaired by " + due + ".", damaged));
      }
    }
  }
}
