package org.salient.naval.internal;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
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
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Naval;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;

/** Taking units off a coast, putting them on one, and readying them from ships offshore. */
final class CargoSteps {
  private CargoSteps() {}

  static void register(Registrar registrar) {
    registrar.append(
        Steps.NAVAL_MOVEMENT,
        leaf("embark", "Embark", CargoSteps::embarking, CargoSteps::embark)
            .help(
                "A ready ship that has just put to sea may take units off the coast of its area."));
    registrar.append(
        Steps.UNLOADING,
        leaf("unload", "Unload", CargoSteps::unloading, CargoSteps::unload)
            .help(
                "Infantry goes ashore on any friendly coast, and other units in a port. Each land"
                    + " unit uses a land move, and its ship is spent."));
    registrar.append(
        Steps.REORGANISATION,
        leaf("transports", "Transports", CargoSteps::reorganising, CargoSteps::reorganise)
            .help(
                "A ready, empty transport at sea is spent to ready one unit on its coast. It takes"
                    + " two for a unit of another service than the action's."));
    registrar.advise(Naval.REORGANISE, CargoSteps::adviseReorganising);
  }

  /** A leaf that takes the phasing powers' orders. */
  static Step leaf(
      String name,
      String title,
      BiFunction<Sea, Power, Optional<Decision>> question,
      BiConsumer<Play, Answer> obey) {
    return Step.leaf(
        name,
        title,
        play ->
            Orders.untilDone(
                play,
                Impulse.of(play).phasing(),
                power -> question.apply(Sea.of(play), power),
                (power, order) -> obey.accept(play, order)));
  }

  static List<Unit> cargoAtSea(Sea sea, Power power) {
    return sea.shipsAtSea(power).stream()
        .flatMap(ship -> sea.board.cargo(ship).stream())
        .filter(unit -> unit.power().equals(power))
        .toList();
  }

  /** Why a power's action has too few land moves left for some units. */
  static Optional<String> tooMany(State state, Power power, List<Unit> units) {
    int left = Impulse.of(state).left(power, Impulse.LAND_MOVES);
    return units.stream().filter(Unit::isLand).count() > left
        ? Optional.of("Each unit uses a land move, and you have " + left + " left.")
        : Optional.empty();
  }

  private static boolean isOff(Sea sea, Unit ship, Unit ashore) {
    return ashore.hex() >= 0
        && sea.areaOf(ship).filter(sea.map.seaAreas(ashore.hex())::contains).isPresent();
  }

  private static Optional<Decision> embarking(Sea sea, Power power) {
    List<Unit> lifters = lifters(sea, power);
    if (lifters.isEmpty()) {
      return Optional.empty();
    }
    Set<SeaArea> areas = new HashSet<>();
    lifters.forEach(ship -> sea.areaOf(ship).ifPresent(areas::add));
    List<Unit> waiting =
        sea.board.onMap(power).stream()
            .filter(unit -> !Ships.isShip(unit) && !unit.isSpent())
            .filter(
                unit ->
                    unit.hex() >= 0 && !Collections.disjoint(areas, sea.map.seaAreas(unit.hex())))
            .filter(unit -> lifters.stream().anyMatch(ship -> lifts(sea, ship, List.of(unit))))
            .toList();
    Form form = Form.assign(Words.options(waiting), CargoSteps::shipsFor);
    String prompt = "Choose units on a coast, and a ship offshore to take them aboard.";
    return Optional.of(Decision.of(Naval.EMBARK, sea.powers.seat(power), prompt, form));
  }

  private static List<Unit> lifters(Sea sea, Power power) {
    Impulse impulse = Impulse.of(sea.state);
    return impulse.limit(power, Impulse.NAVAL_MOVES) == 0
        ? List.of()
        : sea.shipsAtSea(power).stream()
            .filter(ship -> !ship.isSpent() && impulse.isMarked(ship, Navigator.SAILED))
            .filter(ship -> Sealift.of(sea.state).room(ship) > 0)
            .toList();
  }

  private static List<Option> shipsFor(State state, List<String> ids) {
    Sea sea = Sea.of(state);
    List<Unit> units = sea.board.units(ids);
    return Words.options(
        lifters(sea, units.get(0).power()).stream()
            .filter(ship -> lifts(sea, ship, units))
            .toList());
  }

  private static boolean lifts(Sea sea, Unit ship, List<Unit> units) {
    return units.stream().allMatch(unit -> isOff(sea, ship, unit))
        && Sealift.of(sea.state).stow(List.of(ship), units).isPresent();
  }

  private static void embark(Play play, Answer order) {
    Sea sea = Sea.of(play);
    List<Unit> units = sea.board.units(order.units());
    Unit ship = sea.board.unit(order.target());
    Location shore = units.get(0).location();
    String text = Words.units(units, "board") + " " + ship.label() + " off " + sea.describe(shore);
    play.emit(sea.locate(Words.event(Naval.EMBARK, text + ".", units), shore));
    units.forEach(unit -> Units.move(play, unit, Location.aboard(ship)));
  }

  private static Optional<Decision> unloading(Sea sea, Power power) {
    Impulse impulse = Impulse.of(sea.state);
    if (impulse.action(power).orElse(Impulse.PASS).equals(Impulse.PASS)) {
      return Optional.empty();
    }
    List<Unit> cargo =
        cargoAtSea(sea, power).stream()
            .filter(unit -> tooMany(sea.state, power, List.of(unit)).isEmpty())
            .filter(unit -> !Sealift.of(sea.state).shores(unit).isEmpty())
            .toList();
    Form form =
        Form.assign(Words.options(cargo), CargoSteps::shores)
            .judgedBy(
                (state, order) -> {
                  Sea now = Sea.of(state);
                  List<Unit> units = now.board.units(order.units());
                  int hex = now.map.locate(order.target());
                  return now.stranger(power, units)
                      .or(() -> new Holds(state).unloadObjection(units, hex))
                      .or(() -> tooMany(state, power, units));
                });
    String left = Phrases.left(impulse.left(power, Impulse.LAND_MOVES), "land move");
    String prompt = "Choose units aboard, and a friendly shore for them" + left + ".";
    return Optional.of(Decision.of(Naval.UNLOAD, sea.powers.seat(power), prompt, form));
  }

  private static List<Option> shores(State state, List<String> ids) {
    Board board = Board.of(state);
    Holds holds = new Holds(state);
    List<Unit> units = board.units(ids);
    return holds.shores(units.get(0)).stream()
        .filter(hex -> holds.unloadObjection(units, hex).isEmpty())
        .filter(hex -> tooMany(state, units.get(0).power(), units).isEmpty())
        .map(board::option)
        .toList();
  }

  private static void unload(Play play, Answer order) {
    Sea sea = Sea.of(play);
    List<Unit> units = sea.board.units(order.units());
    Location shore = Location.at(sea.map.locate(order.target()));
    for (Unit unit : units) {
      Units.spend(play, sea.shipOf(unit).orElseThrow());
      Units.move(play, unit, shore);
      Impulse.use(play, unit.power(), Impulse.LAND_MOVES, unit.isLand() ? 1 : 0);
    }
    String text = Words.units(units, "land") + " at " + sea.describe(shore) + ".";
    play.emit(sea.locate(Words.event(Naval.UNLOAD, text, units), shore));
  }

  private static List<Unit> tenders(Sea sea, Power power) {
    return sea.shipsAtSea(power).stream()
        .filter(ship -> ship.has(Ships.TRANSPORT) && !ship.isSpent())
        .filter(ship -> sea.board.cargo(ship).isEmpty())
        .toList();
  }

  private static int cost(State state, Unit unit) {
    return Impulse.of(state).action(unit.power()).orElse("").equals(unit.kind().id()) ? 1 : 2;
  }

  /** The transports that can ready a unit, or none if they are too few. */
  private static List<Unit> tendersFor(Sea sea, Unit unit) {
    return tendersFor(sea, tenders(sea, unit.power()), unit);
  }

  private static List<Unit> tendersFor(Sea sea, List<Unit> tenders, Unit unit) {
    List<Unit> near = tenders.stream().filter(it -> isOff(sea, it, unit)).toList();
    return near.size() < cost(sea.state, unit) ? List.of() : near;
  }

  private static Optional<Decision> reorganising(Sea sea, Power power) {
    if (Impulse.of(sea.state).action(power).orElse(Impulse.PASS).equals(Impulse.PASS)
        || tenders(sea, power).isEmpty()) {
      return Optional.empty();
    }
    List<Unit> tenders = tenders(sea, power);
    List<Option> spent =
        sea.board.onMap(power).stream()
            .filter(unit -> unit.isSpent() && !tendersFor(sea, tenders, unit).isEmpty())
            .map(unit -> unit.option().with("cost", cost(sea.state, unit)))
            .toList();
    Form form =
        Form.assign(
                spent,
                (state, ids) ->
                    Words.options(tendersFor(Sea.of(state), Board.of(state).unit(ids.get(0)))))
            .atMost(1);
    String prompt = "Choose a spent unit on a coast, and the transport that readies it.";
    return Optional.of(Decision.of(Naval.REORGANISE, sea.powers.seat(power), prompt, form));
  }

  private static void reorganise(Play play, Answer order) {
    Sea sea = Sea.of(play);
    Unit unit = sea.board.unit(order.units().get(0));
    List<Unit> used =
        Stream.concat(Stream.of(sea.board.unit(order.target())), tendersFor(sea, unit).stream())
            .distinct()
            .limit(cost(play, unit))
            .toList();
    used.forEach(ship -> Units.spend(play, ship));
    Units.ready(play, unit);
    String text = unit.label() + " is reorganised by " + Words.units(used) + ".";
    play.emit(sea.locate(Words.event(Naval.REORGANISE, text, List.of(unit)), unit.location()));
  }

  private static Optional<Answer> adviseReorganising(WhatIf state, Decision decision) {
    Sea sea = Sea.of(state);
    return Optional.of(
        decision.form().options().stream()
            .map(option -> sea.board.unit(option.id()))
            .filter(unit -> cost(state, unit) == 1)
            .max(Comparator.comparingInt(sea::worth))
            .map(unit -> Answer.assign(List.of(unit.id()), tendersFor(sea, unit).get(0).id()))
            .orElse(Answer.DONE));
  }
}
