package org.salient.air.internal;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Movement;

/**
 * An aircraft over a hex. Its counter, and its passenger's, stay at the base to which it returns.
 *
 * @param bomber false for a fighter on patrol, escort or interception
 */
record Flight(Unit unit, int hex, boolean bomber, @Nullable Unit passenger) {
  private static final String TABLE = "air.flights";

  static List<Flight> all(State state) {
    Board board = Board.of(state);
    return state.table(TABLE).keySet().stream()
        .flatMap(id -> board.find(id).filter(Unit::isOnMap).stream())
        .flatMap(unit -> of(state, unit).stream())
        .toList();
  }

  static boolean any(State state) {
    return !state.table(TABLE).isEmpty();
  }

  static List<Flight> over(State state, int hex) {
    return all(state).stream().filter(flight -> flight.hex == hex).toList();
  }

  static Optional<Flight> of(State state, Unit unit) {
    Data cell = state.get(TABLE, unit.id());
    if (cell.isNull()) {
      return Optional.empty();
    }
    Board board = Board.of(state);
    return Optional.of(
        new Flight(
            unit,
            board.map().grid().parse(cell.get("hex").asText()),
            cell.has("bomber"),
            board.find(cell.get("passenger").asText("")).filter(Unit::isOnMap).orElse(null)));
  }

  /** Ends every flight, as when the impulse is over. */
  static void landAll(Editor editor) {
    all(editor).forEach(flight -> flight.land(editor));
    editor.table(TABLE).keySet().forEach(id -> forget(editor, id));
  }

  /** The flights as arrows that a client draws. */
  static List<Data> arrows(State state) {
    return all(state).stream()
        .map(
            flight ->
                Data.map(
                    "hex", Words.name(state, flight.hex),
                    "units", List.of(flight.unit.id()),
                    "label", ""))
        .toList();
  }

  String side() {
    return unit.power().side();
  }

  boolean guards(int place) {
    return !bomber && hex == place;
  }

  void takeOff(Editor editor) {
    editor.set(
        TABLE,
        unit.id(),
        Data.map("hex", Words.name(editor, hex))
            .with("bomber", bomber ? true : null)
            .with("passenger", passenger == null ? null : passenger.id()));
    Impulse.mark(editor, unit, Wings.FLOWN);
    if (passenger != null) {
      Impulse.mark(editor, passenger, Movement.MOVED);
    }
  }

  void land(Editor editor) {
    forget(editor, unit.id());
    Units.spend(editor, unit);
  }

  /** Lands it with its task undone. */
  void turnBack(Editor editor) {
    land(editor);
    if (passenger != null) {
      Units.spend(editor, passenger);
    }
  }

  static void forget(Editor editor, String unit) {
    editor.set(TABLE, unit, null);
  }
}
