package org.salient.politics.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.Units;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/** Moves units out of hexes where a change of borders or of friendships has left them. */
final class Evacuation {
  /** Beyond this many hexes, a unit looks only at cities and ports. */
  private static final int NEARBY = 6;

  private Evacuation() {}

  static boolean suits(State state, Unit unit, int hex) {
    Board board = Board.of(state);
    return board.isFriendlyHex(hex, unit.power())
        && (unit.kind() != UnitKind.NAVAL
            || board.map().place(hex).filter(Place::isPort).isPresent())
        && state.query(Queries.ROOM, new Queries.Placement(unit, hex), true);
  }

  /** Each such unit goes, spent, to the nearest hex that suits it. With none, it is destroyed. */
  static void sweep(Editor editor) {
    Board board = Board.of(editor);
    for (Unit unit : board.onMap()) {
      if (unit.hex() >= 0 && mustLeave(editor, unit)) {
        Optional<Integer> haven = haven(editor, unit);
        if (haven.isEmpty()) {
          Units.destroy(editor, unit);
          continue;
        }
        Units.move(editor, unit, haven.get());
        Units.spend(editor, unit);
        editor.emit(
            Event.of(
                    "evacuation",
                    unit.label() + " withdraws to " + board.map().describe(haven.get()) + ".")
                .with("units", List.of(unit.id()))
                .with("hex", board.map().grid().name(haven.get()))
                .with("power", unit.power().id()));
      }
    }
  }

  private static boolean mustLeave(State state, Unit unit) {
    return unit.isLand()
        ? !suits(state, unit, unit.hex())
        : !Board.of(state).isFriendlyHex(unit.hex(), unit.power());
  }

  private static Optional<Integer> haven(State state, Unit unit) {
    WorldMap map = Board.of(state).map();
    return Stream.concat(
            IntStream.of(map.grid().within(unit.hex(), NEARBY)).boxed(),
            map.places().stream().filter(it -> it.isCity() || it.isPort()).map(Place::hex))
        .filter(hex -> Board.of(state).isFriendlyHex(hex, unit.power()))
        .sorted(Comparator.comparingInt(hex -> map.distance(hex, unit.hex())))
        .filter(hex -> hex != unit.hex() && suits(state, unit, hex))
        .findFirst();
  }
}
