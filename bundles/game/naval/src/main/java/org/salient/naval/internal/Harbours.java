package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Stacking;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Ships;

/** Coming into port, running for the nearest one, and leaving one that has fallen. */
final class Harbours {
  private static final String FLIGHT = "ships-flee";

  private Harbours() {}

  /** Ends a move. In port the ships are spent, and so is the cargo that they land. */
  static void arrive(Editor editor, List<Unit> ships, Location end) {
    Board board = Board.of(editor);
    ships.forEach(ship -> Units.move(editor, ship, end));
    if (end.hex() < 0) {
      return;
    }
    for (Unit ship : ships) {
      Units.spend(editor, ship);
      Gunnery.restoreAirGroup(editor, ship);
      for (Unit cargo : board.cargo(ship)) {
        Units.move(editor, cargo, end);
        Units.spend(editor, cargo);
      }
    }
    if (editor instanceof Play play) {
      Stacking.of(play).enforce(play, end.hex());
    }
  }

  /**
   * The nearest port with a berth for a ship, at any distance: a major one before a minor, and one
   * with room for its troops before any other.
   */
  static Optional<Integer> refuge(State state, Unit ship) {
    Sea sea = Sea.of(state);
    Lanes lanes = Lanes.of(state);
    Power power = ship.power();
    List<SeaArea> starts =
        sea.areaOf(ship).map(List::of).orElseGet(() -> sea.map.seaAreas(ship.hex()));
    List<Unit> troops = sea.board.cargo(ship).stream().filter(Unit::isLand).toList();
    Map<Place, Integer> steps = new LinkedHashMap<>();
    for (SeaArea start : starts) {
      for (SeaArea area : sea.map.seaAreas()) {
        int distance = lanes.distance(power, start, area);
        for (Place port : distance < 0 ? List.<Place>of() : area.ports()) {
          if (sea.board.isFriendlyHex(port.hex(), power)
              && lanes.connects(power, port.hex(), area)) {
            steps.merge(port, distance, Math::min);
          }
        }
      }
    }
    List<Integer> ports =
        steps.keySet().stream()
            .sorted(
                Comparator.<Place>comparingInt(port -> steps.getOrDefault(port, 0))
                    .thenComparing(port -> !port.isMajorPort()))
            .map(Place::hex)
            .filter(hex -> sea.hasBerths(hex, List.of(ship)))
            .toList();
    return ports.stream()
        .filter(hex -> troops.isEmpty() || Stacking.of(state).hasRoom(hex, troops))
        .findFirst()
        .or(() -> ports.stream().findFirst());
  }

  /** Sends ships straight to their refuges. Those that have none are scuttled. */
  static void flee(Editor editor, List<Unit> ships) {
    Sea sea = Sea.of(editor);
    Map<Integer, List<Unit>> arrived = new TreeMap<>();
    for (Unit ship : ships) {
      Optional<Integer> port = refuge(editor, ship);
      if (port.isPresent()) {
        arrive(editor, List.of(ship), Location.at(port.get()));
        arrived.computeIfAbsent(port.get(), hex -> new ArrayList<>()).add(ship);
      } else {
        NavalCombat.of(editor).sink(editor, List.of(ship));
      }
    }
    arrived.forEach(
        (port, group) -> {
          String text = Words.units(group, "put") + " into " + sea.map.describe(port) + ".";
          editor.emit(sea.locate(Words.event(FLIGHT, text, group), Location.at(port)));
        });
  }

  /** Each ship in a port that has changed hands rolls to get away. */
  static void captured(Play play, Event change) {
    Sea sea = Sea.of(play);
    int hex = sea.map.grid().parse(change.get("hex").asText());
    List<Unit> escaping = new ArrayList<>();
    for (Unit ship : sea.shipsIn(hex)) {
      if (!sea.mayDock(ship, hex)) {
        Power captor = sea.powers.get(change.get("power").asText());
        String danger = Impulse.of(play).isSurprised(ship, captor) ? "surprised" : "usual";
        if (sea.powers.atWar(captor, ship.power())
            && play.roll("captured-port", 10) <= sea.tables.figure("captured-port", danger)) {
          NavalCombat.of(play).sink(play, List.of(ship));
        } else {
          escaping.add(ship);
        }
      }
    }
    flee(play, escaping);
  }

  static void room(State state, Queries.Placement placement, Tally<Boolean> room) {
    if (Ships.isShip(placement.unit())
        && !Sea.of(state).hasBerths(placement.hex(), List.of(placement.unit()))) {
      room.set(false, "No berth");
    }
  }
}
