package org.salient.sequence.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.Units;
import org.salient.model.map.Area;
import org.salient.model.map.Country;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.Region;
import org.salient.model.map.WorldMap;

/** Reads where a scenario puts a unit: "Minsk", "near Minsk", "facing Odessa in Romania" ... */
final class Positions {
  private static final Pattern RELATIVE =
      Pattern.compile("(?iU)(near|around|facing|screening)\\s+(.+?)(?:\\s+in\\s+(.+))?");
  private static final Pattern KEYWORD = Pattern.compile("(?iU)(in|aboard|pool)\\s+([^:]+)");
  private static final int SEARCH_RADIUS = 12;
  private static final int HIGHEST_BOX = 4;

  private final State state;
  private final Board board;
  private final WorldMap map;

  Positions(State state) {
    this.state = state;
    this.board = Board.of(state);
    this.map = board.map();
  }

  /** Whether a unit can start in a hex: friendly, with room, and a port if it is a ship. */
  static boolean suits(State state, Unit unit, int hex) {
    Board board = Board.of(state);
    return board.isFriendlyHex(hex, unit.power())
        && (unit.kind() != UnitKind.NAVAL || isPort(board.map(), hex))
        && state.query(Queries.ROOM, new Queries.Placement(unit, hex), true);
  }

  private static boolean isPort(WorldMap map, int hex) {
    return map.place(hex).filter(Place::isPort).isPresent();
  }

  Location find(Unit unit, Data row) {
    Data at = row.get("at");
    if (at.isBlank()) {
      throw row.error(unit.name() + " needs 'at' (where it starts) or 'arrives' (a date).");
    }
    String text = at.asText().strip();
    Matcher relative = RELATIVE.matcher(text);
    Matcher keyword = KEYWORD.matcher(text);
    if (row.has("box")) {
      return atSea(unit, at, row.get("box"));
    } else if (text.equalsIgnoreCase("reserve")) {
      return Location.RESERVE;
    } else if (map.places().find(text).isEmpty() && relative.matches()) {
      return Location.at(relative(unit, at, relative));
    } else if (map.places().find(text).isEmpty() && keyword.matches()) {
      Data name = part(at, keyword.group(2));
      return switch (Names.fold(keyword.group(1))) {
        case "in" -> Location.at(within(unit, at, area(name)));
        case "aboard" -> aboard(name);
        default -> Location.pool(Names.fold(name.asText()));
      };
    }
    return Location.at(exactly(unit, at));
  }

  private Location atSea(Unit unit, Data at, Data box) {
    if (unit.isLand()) {
      throw at.error("A land unit goes to sea 'aboard' a ship, and has no box.");
    } else if (box.asInt() < 0 || box.asInt() > HIGHEST_BOX) {
      throw box.error("A sea box is from 0 to " + HIGHEST_BOX + ".");
    }
    return Location.atSea(map.seaAreas().named(at), box.asInt());
  }

  private Location aboard(Data carrier) {
    return Location.aboard(board.unit(carrier.asId("earlier unit", Units.ids(board.onMap()))));
  }

  private int exactly(Unit unit, Data at) {
    if (map.places().find(at.asText()).isEmpty() && map.seaAreas().find(at.asText()).isPresent()) {
      throw at.error("A unit in a sea area needs a 'box', from 0 to " + HIGHEST_BOX + ".");
    }
    int hex = map.locate(at);
    String problem;
    if (suits(state, unit, hex)) {
      return hex;
    } else if (!board.isFriendlyHex(hex, unit.power())) {
      problem = map.isLand(hex) ? "its side does not control that hex" : "that hex is water";
    } else if (unit.kind() == UnitKind.NAVAL && !isPort(map, hex)) {
      problem = "there is no port";
    } else {
      problem = "there is no room for it";
    }
    throw at.error(
        "%s cannot start at %s: %s. Try 'near %s'."
            .formatted(unit.name(), map.describe(hex), problem, at.asText()));
  }

  private int relative(Unit unit, Data at, Matcher words) {
    String how = Names.fold(words.group(1));
    int anchor = map.locate(part(at, words.group(2)));
    IntStream hexes = IntStream.of(map.grid().within(anchor, SEARCH_RADIUS));
    if (words.group(3) != null) {
      hexes = hexes.filter(area(part(at, words.group(3)))::contains);
    }
    if (how.equals("facing") || how.equals("screening")) {
      hexes = hexes.filter(hex -> isFront(unit, hex));
    }
    boolean spread = how.equals("around") || how.equals("screening");
    return best(
        unit,
        at,
        hexes,
        Comparator.<Integer>comparingInt(hex -> spread ? crowd(unit, hex) : 0)
            .thenComparingInt(hex -> map.distance(anchor, hex)));
  }

  /** Spreads units over an area: its objectives and cities first, then outward from its middle. */
  private int within(Unit unit, Data at, Area area) {
    return best(
        unit,
        at,
        IntStream.of(area.hexes()),
        Comparator.<Integer>comparingInt(hex -> crowd(unit, hex))
            .thenComparing(hex -> map.place(hex).filter(Place::isObjective).isEmpty())
            .thenComparing(hex -> !map.isCity(hex))
            .thenComparingInt(hex -> map.distance(area.labelHex(), hex)));
  }

  private int best(Unit unit, Data at, IntStream hexes, Comparator<Integer> order) {
    return hexes
        .filter(hex -> suits(state, unit, hex))
        .boxed()
        .min(order.thenComparing(Comparator.naturalOrder()))
        .orElseThrow(
            () ->
                at.error("No friendly hex " + at.asText() + " has room for " + unit.name() + "."));
  }

  private int crowd(Unit unit, int hex) {
    return (int) board.unitsAt(hex).stream().filter(other -> other.kind() == unit.kind()).count();
  }

  /** Whether a hex borders the other side's land, at war or not yet. */
  private boolean isFront(Unit unit, int hex) {
    int water = map.featureMask("sea") | map.featureMask("lake");
    for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
      int next = map.neighbour(hex, direction);
      if (next != HexGrid.NONE
          && (map.side(hex, direction) & water) == 0
          && board
              .controller(next)
              .filter(it -> !it.side().equals(unit.power().side()))
              .isPresent()) {
        return true;
      }
    }
    return false;
  }

  Area area(Data name) {
    Optional<Country> country = map.countries().find(name.asText());
    Optional<Region> region = map.regions().find(name.asText());
    if (country.isEmpty() && region.isEmpty()) {
      List<String> known =
          Stream.concat(map.countries().stream(), map.regions().stream()).map(Area::id).toList();
      throw name.error(Names.unknown("country or region", name.asText(), known));
    }
    return country.isPresent() ? country.get() : region.get();
  }

  private static Data part(Data whole, String text) {
    return Data.of(text.strip()).at(whole.origin());
  }
}
