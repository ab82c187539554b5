package org.salient.cli.internal.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Report;
import org.salient.cli.Terminal;
import org.salient.host.Game;
import org.salient.host.Viewer;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Unit;
import org.salient.model.UnitType;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** Every unit, on the map or in a pool. */
@Component
public final class UnitsReport implements Report {
  @Override
  public String name() {
    return "units";
  }

  @Override
  public void write(Game game, Filter filter, Terminal terminal) {
    List<Data> json = new ArrayList<>();
    List<List<String>> rows = new ArrayList<>();
    game.read(
        Viewer.HOST,
        state -> {
          WorldMap map = Board.of(state).map();
          for (Unit unit : select(state, filter)) {
            json.add(json(unit, map.grid()));
            rows.add(row(unit, map));
          }
          return rows;
        });
    List<String> headings = List.of("Unit", "Name", "Power", "Type", "Size", "Where");
    terminal.result(Data.of(json), () -> terminal.table(headings, rows));
  }

  /** The units that pass the filter, by power, with those on the map first. */
  static List<Unit> select(State state, Filter filter) {
    Optional<String> type =
        filter
            .type()
            .map(it -> Names.resolve("type of unit", it, UnitType.all(state.content()).keySet()));
    return Board.of(state).units().stream()
        .filter(unit -> filter.admits(unit.power().id()))
        .filter(unit -> type.map(unit.type().id()::equals).orElse(true))
        .sorted(
            Comparator.comparingInt((Unit unit) -> unit.power().index())
                .thenComparing(unit -> !unit.isOnMap()))
        .toList();
  }

  static Data hex(int hex, HexGrid grid) {
    return hex == HexGrid.NONE ? Data.NULL : Data.list(grid.column(hex), grid.row(hex));
  }

  private static Data json(Unit unit, HexGrid grid) {
    Location at = unit.location();
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("id", unit.id());
    json.put("name", unit.name());
    json.put("power", unit.power().id());
    json.put("country", unit.country());
    json.put("kind", unit.kind().id());
    json.put("type", unit.type().id());
    json.put("size", unit.isCorps() ? Unit.CORPS : unit.isDivision() ? Unit.DIVISION : "other");
    json.put("strength", unit.strength());
    json.put("move", unit.move());
    json.put("hex", hex(unit.hex(), grid));
    json.put("seaArea", Data.of(at.seaArea().orElse(null)));
    json.put("box", at.seaArea().isPresent() ? at.box() : Data.NULL);
    json.put("pool", Data.of(at.pool().orElse(null)));
    json.put("aboard", Data.of(at.carrier().orElse(null)));
    json.put("spent", unit.isSpent());
    return Data.of(json);
  }

  private static List<String> row(Unit unit, WorldMap map) {
    String where = where(unit.location(), map) + (unit.isSpent() ? ", spent" : "");
    return List.of(
        unit.id(), unit.label(), unit.power().id(), unit.type().id(), unit.size(), where);
  }

  private static String where(Location at, WorldMap map) {
    if (at.hex() != HexGrid.NONE) {
      return map.describe(at.hex());
    } else if (at.arrivalTurn() > 0) {
      return "arrives in turn " + at.arrivalTurn();
    }
    return at.seaArea()
        .map(area -> area + ", box " + at.box())
        .or(() -> at.carrier().map(carrier -> "aboard " + carrier))
        .orElseGet(() -> at.pool().orElse("") + " pool");
  }
}
