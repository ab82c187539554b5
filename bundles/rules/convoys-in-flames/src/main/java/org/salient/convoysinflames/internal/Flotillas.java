package org.salient.convoysinflames.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Control;
import org.salient.model.Counters;
import org.salient.model.Location;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.Place;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;

/** Brings the rule's own counters into a game, and takes them out again. */
final class Flotillas {
  /** Where each counter was when the rule was last switched off. */
  private static final String LAID_UP = ConvoysInFlames.ID + ".laid-up";

  /** A counter's date of entering service. Tankers have none, and are only built. */
  private static final String SERVICE = "service";

  private final Play play;
  private final Board board;

  Flotillas(Play play) {
    this.play = play;
    board = Board.of(play);
  }

  /** The rule's counters by id, tankers aside. */
  private Map<String, Data> counters() {
    Map<String, Data> counters = new LinkedHashMap<>();
    for (Data row : play.content().get("counters/" + ConvoysInFlames.ID).asList()) {
      if (!row.get(SERVICE).isBlank()) {
        counters.put(row.get("id").asText(), Counters.facts(play.content(), row));
      }
    }
    return counters;
  }

  void commission() {
    Map<String, Data> counters = counters();
    Data named =
        play.scenario().get("modules").get(ConvoysInFlames.ID).allowOnly("deploy").get("deploy");
    named
        .asMap()
        .forEach((id, port) -> Data.of(id).at(port.origin()).asId("counter", counters.keySet()));
    Map<Power, List<Unit>> joined = new LinkedHashMap<>();
    counters.forEach(
        (id, facts) ->
            owner(facts)
                .flatMap(power -> commission(id, facts.with("power", power.id()), named))
                .filter(Unit::isOnMap)
                .ifPresent(
                    it -> joined.computeIfAbsent(it.power(), key -> new ArrayList<>()).add(it)));
    joined.forEach(
        (power, units) -> {
          String names = Phrases.series(units.stream().map(Unit::name).toList());
          play.emit(
              Event.of("commissioned", power.name() + " commissions " + names + ".")
                  .with("power", power.id())
                  .with("units", Units.ids(units)));
        });
  }

  private Optional<Power> owner(Data facts) {
    String country = facts.get("country").asText();
    return board
        .controller(country)
        .filter(board.powers().inPlay()::contains)
        .filter(power -> !board.status(country).equals(Control.CONQUERED));
  }

  private Optional<Unit> commission(String id, Data facts, Data named) {
    Optional<Unit> known = board.find(id);
    Data laidUp = play.get(LAID_UP, id);
    int due = Calendar.of(play).turn(facts.get(SERVICE));
    boolean inService = named.isNull() ? due <= Math.max(1, play.turn()) : named.has(id);
    boolean comes = due > play.turn() && due <= Calendar.of(play).turns() && !hasForcePools();
    if (known.filter(unit -> !unit.location().equals(Location.FORCE_POOL)).isPresent()
        || (laidUp.isNull() && !inService && !comes)) {
      return Optional.empty();
    }
    Unit unit = known.orElseGet(() -> Units.create(play, id, facts, Location.FORCE_POOL));
    play.set(LAID_UP, id, null);
    if (laidUp.has("pool")) {
      int turn = laidUp.get("turn").asInt(0);
      Units.move(play, unit, turn > 0 ? arrival(turn) : Location.pool(laidUp.get("pool").asText()));
    } else {
      base(unit, named.get(id))
          .ifPresent(hex -> place(unit, hex, !laidUp.isNull() || inService ? 0 : due));
    }
    return Optional.of(unit);
  }

  private void place(Unit unit, int hex, int due) {
    if (due == 0) {
      Units.move(play, unit, hex);
    } else {
      Units.set(play, unit, "entry", board.map().place(hex).orElseThrow().id());
      Units.move(play, unit, arrival(due));
    }
  }

  private Location arrival(int turn) {
    return Location.arriving(Math.max(turn, play.turn()));
  }

  private boolean hasForcePools() {
    Data pools = play.scenario().get("force-pools");
    return pools.kind() == Data.Kind.LIST || pools.kind() == Data.Kind.MAP || pools.asBoolean(true);
  }

  /**
   * The port that the scenario names, or else the one with most of the unit's kin: submarines for a
   * submarine, and other ships for the rest. A power with no fleet has no use for the unit.
   */
  private Optional<Integer> base(Unit unit, Data named) {
    Map<Integer, Integer> kin = new TreeMap<>();
    if (!named.isNull()) {
      kin.put(board.map().places().named(named).hex(), Integer.MAX_VALUE / 2);
    }
    for (Unit ship : board.onMap(unit.power())) {
      if (Ships.isShip(ship)) {
        int weight = ship.has(Ships.SUBMARINE) == unit.has(Ships.SUBMARINE) ? 100 : 10;
        ports(ship).forEach(hex -> kin.merge(hex, ship.hex() >= 0 ? weight : 1, Integer::sum));
      }
    }
    return kin.keySet().stream()
        .sorted(Comparator.comparingInt(hex -> -kin.getOrDefault(hex, 0)))
        .filter(hex -> board.isFriendlyHex(hex, unit.power()))
        .filter(hex -> play.query(Queries.ROOM, new Queries.Placement(unit, hex), true))
        .findFirst();
  }

  /** A ship's port, or the ports of its sea area. */
  private List<Integer> ports(Unit ship) {
    return ship.location()
        .seaArea()
        .map(area -> board.map().seaAreas().named(area).ports().stream().map(Place::hex).toList())
        .orElseGet(() -> List.of(ship.hex()));
  }

  void layUp() {
    for (String id : counters().keySet()) {
      board.find(id).ifPresent(this::layUp);
    }
  }

  private void layUp(Unit unit) {
    if (!board.cargo(unit).isEmpty()) {
      Navigation navigation = Navigation.of(play);
      navigation.courses(List.of(unit)).stream()
          .filter(course -> course.end().hex() >= 0)
          .findFirst()
          .ifPresent(course -> navigation.place(play, List.of(unit), course));
      board.cargo(unit).forEach(stranded -> Units.schedule(play, stranded, 1));
    }
    Location place = unit.location();
    play.set(
        LAID_UP,
        unit.id(),
        Data.map("pool", place.pool().orElse(null), "turn", place.arrivalTurn()));
    Units.remove(play, unit);
  }
}
