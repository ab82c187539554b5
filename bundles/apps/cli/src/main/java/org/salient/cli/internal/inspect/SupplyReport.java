package org.salient.cli.internal.inspect;

import java.util.Comparator;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.cli.Report;
import org.salient.cli.Terminal;
import org.salient.host.Game;
import org.salient.host.Status;
import org.salient.host.Viewer;
import org.salient.model.Board;
import org.salient.model.Phrases;
import org.salient.model.Unit;
import org.salient.model.land.Supply;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** Each unit's line of supply, or what cuts it. */
@Component
public final class SupplyReport implements Report {
  @Override
  public String name() {
    return "supply";
  }

  @Override
  public void write(Game game, Filter filter, Terminal terminal) {
    if (game.sequence().isEmpty()) {
      Status status = game.status();
      throw new BadInputException("Supply depends on all the game's rules. " + status.message());
    }
    List<Data> traces = game.read(Viewer.HOST, state -> traces(state, filter));
    terminal.result(Data.of(traces), () -> print(traces, terminal));
  }

  private static List<Data> traces(State state, Filter filter) {
    WorldMap map = Board.of(state).map();
    return UnitsReport.select(state, filter).stream()
        .filter(unit -> unit.hex() != HexGrid.NONE)
        .map(unit -> json(unit, Supply.of(state).trace(unit), map))
        .toList();
  }

  private static Data json(Unit unit, Supply.Trace trace, WorldMap map) {
    return Data.map("id", unit.id(), "power", unit.power().id())
        .with("hex", UnitsReport.hex(unit.hex(), map.grid()))
        .with("place", map.describe(unit.hex()))
        .with("supplied", trace.isSupplied())
        .with("text", trace.text())
        .with("path", trace.path().stream().map(it -> UnitsReport.hex(it, map.grid())).toList());
  }

  private static void print(List<Data> traces, Terminal terminal) {
    List<Data> cutOff = traces.stream().filter(it -> !it.get("supplied").asBoolean()).toList();
    // Those that are cut off come last, where they stay in sight.
    terminal.table(
        List.of("Unit", "Where", "Supplied", "Why"),
        traces.stream()
            .sorted(Comparator.comparing(it -> !it.get("supplied").asBoolean()))
            .map(SupplyReport::row)
            .toList());
    terminal.line("");
    terminal.line(
        cutOff.size() + " of " + Phrases.count(traces.size(), "unit") + " out of supply.");
  }

  private static List<String> row(Data trace) {
    return List.of(
        trace.get("id").asText(),
        trace.get("place").asText(),
        trace.get("supplied").asBoolean() ? "yes" : "NO",
        trace.get("text").asText());
  }
}
