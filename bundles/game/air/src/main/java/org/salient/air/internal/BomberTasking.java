package org.salient.air.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.air.Mission;
import org.salient.model.air.Missions;
import org.salient.model.air.Raid;
import org.salient.model.naval.Ships;

/** The orders for one kind of mission. */
final class BomberTasking extends Tasking {
  private final Mission mission;

  BomberTasking(Mission mission) {
    super(mission.id());
    this.mission = mission;
  }

  @Override
  String prompt(State state, Power power) {
    return "%s: choose %s %s and a hex%s."
        .formatted(
            mission.title(),
            power.adjective(),
            mission.hasPassengers() ? "troops" : "aircraft",
            mission.isSupport() ? "" : Words.missionsLeft(state, power));
  }

  @Override
  List<Unit> candidates(State state, Power power) {
    Impulse impulse = Impulse.of(state);
    if (!mission.isSupport()
        && impulse.left(power, Impulse.AIR_MISSIONS) == 0
        && !isNavalAction(state, power)) {
      return List.of();
    }
    Board board = Board.of(state);
    List<Unit> aircraft =
        Wings.of(state).aircraft(power).stream().filter(it -> mission.suits(state, it)).toList();
    if (!mission.hasPassengers()) {
      return aircraft;
    }
    return aircraft.stream()
        .filter(plane -> plane.hex() >= 0)
        .flatMap(plane -> board.unitsAt(plane.hex()).stream())
        .filter(unit -> unit.isLand() && unit.power().equals(power))
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  @Nullable String unfitness(State state, Unit unit) {
    Wings wings = Wings.of(state);
    if (mission.hasPassengers()) {
      if (!unit.isLand() || unit.hex() < 0 || !mission.carries(state, unit)) {
        return " is no passenger for " + name() + ": that takes ready, light troops yet to move.";
      }
      return planes(state, unit).isEmpty() ? " has no ready transport aircraft in its hex." : null;
    }
    String grounded = wings.grounding(unit);
    if (grounded != null) {
      return grounded;
    } else if (!mission.suits(state, unit)) {
      return " is not equipped for " + name() + ".";
    }
    return wings.isSurprised(unit) ? " is taken by surprise, and gives no support." : null;
  }

  /** The aircraft that could lift a unit, the longest range first. */
  private List<Unit> planes(State state, Unit passenger) {
    Wings wings = Wings.of(state);
    return wings.bases.based(passenger.hex()).stream()
        .filter(plane -> plane.power().equals(passenger.power()))
        .filter(plane -> mission.suits(state, plane) && wings.isAvailable(plane))
        .sorted(Comparator.comparingInt(plane -> -wings.range(plane)))
        .toList();
  }

  private String name() {
    return mission.title().toLowerCase(Locale.ROOT);
  }

  @Override
  Unit flyer(State state, Unit unit) {
    return mission.hasPassengers() ? planes(state, unit).get(0) : unit;
  }

  /** The flights that an order makes. A passenger for whom no aircraft is left makes none. */
  List<Flight> flights(State state, List<Unit> units, int hex) {
    if (!mission.hasPassengers()) {
      return units.stream().map(unit -> new Flight(unit, hex, true, null)).toList();
    }
    List<Flight> flights = new ArrayList<>();
    for (Unit passenger : units) {
      planes(state, passenger).stream()
          .filter(plane -> Wings.of(state).reaches(plane, hex))
          .filter(plane -> flights.stream().noneMatch(taken -> taken.unit().equals(plane)))
          .reduce((longer, shorter) -> shorter)
          .ifPresent(plane -> flights.add(new Flight(plane, hex, true, passenger)));
    }
    return flights;
  }

  @Override
  IntStream hexes(State state, Power power) {
    return mission.targets(state, power);
  }

  @Override
  String noTarget(State state, int hex) {
    return "%s needs %s, and %s is not one."
        .formatted(mission.title(), mission.describeTargets(), Words.place(state, hex));
  }

  @Override
  Optional<String> objection(State state, List<Unit> units, int hex) {
    if (mission.hasPassengers() && flights(state, units, hex).size() < units.size()) {
      return Optional.of("Each unit needs a transport aircraft of its own that reaches the hex.");
    }
    return Order.overLimit(state, units.get(0).power(), charged(state, units))
        .or(() -> mission.objection(state, units, hex));
  }

  /** Carriers fly free in a naval action. */
  private int charged(State state, List<Unit> units) {
    int missions = 0;
    for (Unit unit : mission.isSupport() ? List.<Unit>of() : units) {
      missions += Ships.isShip(unit) && isNavalAction(state, unit.power()) ? 0 : 1;
    }
    return missions;
  }

  private static boolean isNavalAction(State state, Power power) {
    return Impulse.of(state).action(power).filter(Impulse.NAVAL::equals).isPresent();
  }

  @Override
  Preview preview(State state, List<Unit> units, int hex) {
    Raid raid = Missions.of(state).joined(mission, units, hex);
    Preview preview = mission.preview(state, raid);
    int flak = mission.facesFlak() ? Flak.over(state, raid) : 0;
    List<Unit> interceptors = Wings.of(state).interceptors(hex, raid.power());
    if (flak > 0) {
      preview =
          preview.line("Flak, before these odds", Phrases.count(flak, "factor"), AirModule.ID);
    }
    return preview.line(
        "Enemy fighters in reach",
        interceptors.isEmpty() ? "none" : Words.units(interceptors),
        AirModule.ID);
  }

  @Override
  void send(Play play, List<Unit> units, int hex) {
    List<Flight> flights = flights(play, units, hex);
    List<Unit> aircraft = flights.stream().map(Flight::unit).toList();
    Impulse.use(play, units.get(0).power(), Impulse.AIR_MISSIONS, charged(play, units));
    flights.forEach(flight -> flight.takeOff(play));
    String text =
        "%s: %s to %s%s."
            .formatted(
                mission.title(),
                Words.units(aircraft, "flies", "fly"),
                Words.place(play, hex),
                mission.hasPassengers() ? " with " + Words.units(units) : "");
    play.emit(Words.event(play, Air.MISSION, text, hex, aircraft).with("mission", mission.id()));
  }
}
