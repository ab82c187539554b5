package org.salient.sequence.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Counters;
import org.salient.model.Decisions;
import org.salient.model.Events;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.Units;
import org.salient.model.map.Country;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/** Brings new units and reserves onto the map. */
final class Reinforcements {
  /** The fact that names the place where a unit arrives, as long as that is in friendly hands. */
  private static final String ENTRY = "entry";

  /** As {@link #ENTRY}, for a scenario's reinforcement. It is forgotten once the unit has come. */
  static final String FIRST_ENTRY = "first-entry";

  /** How many hexes further from the enemy a city may lie for each unit fewer that it holds. */
  private static final int CROWDING = 2;

  private Reinforcements() {}

  static void muster(Play play) {
    if (ScenarioSetup.hasForcePools(play)) {
      int added = Counters.muster(play).size();
      if (added > 0) {
        play.emit(
            Event.of(
                "force-pools", "The force pools gain " + Phrases.count(added, "counter") + "."));
      }
    }
  }

  static void placeArrivals(Play play) {
    int turn = play.turn();
    place(
        play,
        Powers.of(play).inPlay(),
        "reinforcements",
        unit -> unit.location().arrivalTurn() > 0 && unit.location().arrivalTurn() <= turn);
  }

  static void placeReserves(Play play) {
    Powers powers = Powers.of(play);
    List<Power> atWar =
        Impulse.of(play).phasing().stream().filter(power -> !powers.isNeutral(power)).toList();
    place(play, atWar, "reserves", unit -> unit.location().equals(Location.RESERVE));
  }

  private static void place(Play play, List<Power> powers, String what, Predicate<Unit> due) {
    Board board = Board.of(play);
    boolean finished =
        Orders.untilDone(
            play,
            powers,
            power -> Optional.of(decision(play, power, what, due)),
            (power, answer) ->
                arrive(
                    play, board.unit(answer.units().get(0)), board.map().locate(answer.target())));
    if (finished) {
      for (Power power : powers) {
        for (Unit unit : board.units(power).stream().filter(due).toList()) {
          bestFirst(play, unit).stream().findFirst().ifPresent(hex -> arrive(play, unit, hex));
        }
      }
    }
  }

  private static Decision decision(State state, Power power, String what, Predicate<Unit> due) {
    List<Option> units =
        Board.of(state).units(power).stream()
            .filter(due.and(unit -> openHexes(state, unit).findAny().isPresent()))
            .map(Unit::option)
            .toList();
    String prompt =
        "Place the %s %s, or choose Done to have the rest placed near the front."
            .formatted(power.adjective(), what);
    Form form = Form.assign(units, Reinforcements::targets).atMost(1);
    return Decision.of(Decisions.REINFORCE, Powers.of(state).seat(power), prompt, form);
  }

  static Optional<Answer> advise(State state, Decision decision) {
    List<String> unit = List.of(decision.form().options().get(0).id());
    return targets(state, unit).stream().findFirst().map(hex -> Answer.assign(unit, hex.id()));
  }

  private static List<Option> targets(State state, List<String> ids) {
    Board board = Board.of(state);
    return ids.size() != 1
        ? List.of()
        : bestFirst(state, board.unit(ids.get(0))).stream().map(board::option).toList();
  }

  private static Stream<Integer> openHexes(State state, Unit unit) {
    return state.query(Queries.ARRIVAL_HEXES, unit, homeHexes(Board.of(state), unit)).stream()
        .filter(hex -> state.query(Queries.ROOM, new Queries.Placement(unit, hex), true));
  }

  private static List<Integer> homeHexes(Board board, Unit unit) {
    WorldMap map = board.map();
    Data named = unit.get(FIRST_ENTRY).isBlank() ? unit.get(ENTRY) : unit.get(FIRST_ENTRY);
    if (!named.isBlank()) {
      Optional<Place> entry = map.places().find(named.asText());
      if (entry.isPresent() && board.isFriendlyHex(entry.get().hex(), unit.power())) {
        return List.of(entry.get().hex());
      }
    }
    return map.countries().find(unit.country()).map(Country::places).orElse(List.of()).stream()
        .filter(place -> unit.kind() == UnitKind.NAVAL ? place.isPort() : place.isCity())
        .map(Place::hex)
        .filter(hex -> board.isFriendlyHex(hex, unit.power()))
        .toList();
  }

  /** Land units do best near the enemy and spread out; aircraft and ships out of his reach. */
  private static List<Integer> bestFirst(State state, Unit unit) {
    Board board = Board.of(state);
    int[] enemies =
        board.powers().enemies(unit.power()).stream()
            .flatMap(enemy -> board.onMap(enemy).stream())
            .filter(enemy -> enemy.isLand() && enemy.hex() >= 0)
            .mapToInt(Unit::hex)
            .toArray();
    int wanted = unit.isLand() && !unit.has("hq") ? 2 : 4;
    Map<Integer, Integer> costs = new HashMap<>();
    openHexes(state, unit)
        .forEach(
            hex -> {
              int nearest = nearest(board.map(), hex, enemies);
              costs.put(hex, Math.abs(nearest - wanted) + CROWDING * board.unitsAt(hex).size());
            });
    return costs.entrySet().stream()
        .sorted(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The distance to the nearest of some hexes, or 0 if there are none. */
  private static int nearest(WorldMap map, int from, int[] hexes) {
    int nearest = hexes.length == 0 ? 0 : Integer.MAX_VALUE;
    for (int hex : hexes) {
      nearest = Math.min(nearest, map.distance(from, hex));
    }
    return nearest;
  }

  private static void arrive(Play play, Unit unit, int hex) {
    boolean reserve = unit.location().equals(Location.RESERVE);
    Units.move(play, unit, hex);
    if (!unit.get(FIRST_ENTRY).isBlank()) {
      Units.set(play, unit, FIRST_ENTRY, null);
    }
    if (reserve) {
      Units.spend(play, unit);
    }
    WorldMap map = Board.of(play).map();
    play.emit(
        Event.of(Events.REINFORCEMENT, unit.label() + " arrives at " + map.describe(hex) + ".")
            .with("units", List.of(unit.id()))
            .with("hex", map.grid().name(hex))
            .with("power", unit.power().id()));
  }
}
