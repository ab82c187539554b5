package org.salient.naval.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.api.Derived;
import org.salient.api.Event;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.Weather;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Convoys;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;

/** The units at sea in one state, and the small questions that every naval rule asks of them. */
final class Sea implements Convoys {
  static final String AIR_TO_SEA = "air-to-sea";
  static final String AIR_TO_AIR = "air-to-air";

  private static final Derived<Sea> KEY = Derived.of("naval.sea", Sea::new);

  final State state;
  final Board board;
  final WorldMap map;
  final Powers powers;
  final SeaTables tables;
  private final Map<String, SeaArea> areas = new HashMap<>();

  private Sea(State state) {
    this.state = state;
    board = Board.of(state);
    map = board.map();
    powers = board.powers();
    tables = SeaTables.of(state);
    map.seaAreas().forEach(area -> areas.put(area.id(), area));
  }

  static Sea of(State state) {
    return state.get(KEY);
  }

  SeaArea area(String id) {
    SeaArea area = areas.get(id);
    return area != null ? area : map.seaAreas().named(id);
  }

  /** The area in which a unit is, unless it is ashore or aboard. */
  Optional<SeaArea> areaOf(Unit unit) {
    return unit.location().seaArea().map(this::area);
  }

  /** The ship that carries a unit. */
  Optional<Unit> shipOf(Unit cargo) {
    return cargo.location().carrier().flatMap(board::find).filter(Ships::isShip);
  }

  SeaTables.Climate climate(SeaArea area) {
    return tables.climate(Weather.of(state).at(area));
  }

  SeaTables.Climate climate(int hex) {
    return tables.climate(Weather.of(state).at(hex));
  }

  List<Unit> ships(Power power) {
    return board.onMap(power).stream().filter(Ships::isShip).toList();
  }

  List<Unit> shipsAtSea(Power power) {
    return board.onMap(power).stream()
        .filter(unit -> Ships.isShip(unit) && unit.location().box() >= 0)
        .toList();
  }

  List<Unit> shipsIn(int port) {
    return board.unitsAt(port).stream().filter(Ships::isShip).toList();
  }

  List<Unit> enemies(Power power, SeaArea area) {
    List<Unit> all = board.unitsAt(area);
    return all.isEmpty()
        ? all
        : all.stream().filter(it -> powers.atWar(power, it.power())).toList();
  }

  static boolean isNavalBomber(Unit unit) {
    return unit.kind() == UnitKind.AIR && unit.rating(AIR_TO_SEA) > 0;
  }

  /** Whether a unit can look for a fight. */
  static boolean isHunter(Unit unit) {
    return Ships.isCombatant(unit) || unit.has(Ships.SUBMARINE) || isNavalBomber(unit);
  }

  /** How many ships these count as. */
  int size(List<Unit> ships) {
    int convoys = (int) ships.stream().filter(ship -> ship.has(Ships.CONVOY)).count();
    return ships.size() - convoys + (convoys + tables.convoyBlock - 1) / tables.convoyBlock;
  }

  /** Whether a hex is a port with berths for these ships. Those already there count once. */
  boolean hasBerths(int hex, List<Unit> arrivals) {
    Optional<Place> port = map.place(hex).filter(Place::isPort);
    if (port.isEmpty() || port.get().isMajorPort()) {
      return port.isPresent();
    }
    return board.unitsAt(hex).size() + arrivals.size() <= tables.minorPort
        || size(Stream.concat(shipsIn(hex).stream(), arrivals.stream()).distinct().toList())
            <= tables.minorPort;
  }

  boolean mayDock(Unit ship, int port) {
    boolean friendly = board.isFriendlyHex(port, ship.power());
    return state.query(Navigation.MAY_DOCK, new Queries.Placement(ship, port), friendly);
  }

  /** A rough worth, by which advice spares the better unit. */
  int worth(Unit unit) {
    int cargo = board.cargo(unit).stream().mapToInt(it -> 6 + it.strength()).sum();
    return 2 * unit.rating("cost") + unit.strength() + 3 * unit.rating(Ships.AIR_GROUP) + cargo;
  }

  String describe(Location place) {
    return place
        .seaArea()
        .map(id -> area(id).name() + ", box " + place.box())
        .orElseGet(() -> map.describe(place.hex()));
  }

  /** A place as it stands in a sentence: "Kiel", or "the North Sea, box 2". */
  String where(Location place) {
    return place
        .seaArea()
        .map(id -> Phrases.sea(area(id)) + ", box " + place.box())
        .orElseGet(() -> map.describe(place.hex()));
  }

  /** An event that a client can show on the map. */
  Event locate(Event event, Location place) {
    int hex = place.seaArea().map(id -> area(id).labelHex()).orElse(place.hex());
    return event
        .with("seaArea", place.seaArea().orElse(null))
        .with("hex", hex < 0 ? null : map.grid().name(hex));
  }

  /** Why units are not all a power's own and on the map. */
  Optional<String> stranger(Power power, List<Unit> units) {
    return units.stream()
        .filter(unit -> !unit.power().equals(power) || !unit.isOnMap())
        .findFirst()
        .map(unit -> unit.label() + " is not a " + power.adjective() + " unit on the map.");
  }

  @Override
  public List<Unit> in(SeaArea area) {
    return board.unitsAt(area).stream().filter(unit -> unit.has(Ships.CONVOY)).toList();
  }

  @Override
  public List<String> freight(Unit convoy) {
    return state.query(FREIGHT, convoy, List.of(RESOURCES, OIL, BUILD_POINTS));
  }

  @Override
  public int points(SeaArea area, Power owner, String freight) {
    return (int)
        in(area).stream()
            .filter(it -> it.power().equals(owner) && freight(it).contains(freight))
            .count();
  }
}
