package org.salient.fortifications.internal;

import java.util.List;
import java.util.Optional;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.map.HexGrid;
import org.salient.model.naval.Ships;

/**
 * A fort that a power has paid for.
 *
 * @param sides the compass names of the sides that it faces, and perhaps {@link #COAST}
 * @param ready the turn from which it gives cover
 */
record Fort(int hex, Power power, List<String> sides, int ready) {
  /** The side from which invaders come. */
  static final String COAST = "coast";

  /** A cell for each fort, under the name of its hex. */
  private static final String TABLE = Fortifications.ID;

  static Optional<Fort> at(State state, int hex) {
    Data cell = state.get(TABLE, key(state, hex));
    return cell.isNull() ? Optional.empty() : Optional.of(read(state, hex, cell));
  }

  static List<Fort> all(State state) {
    HexGrid grid = Board.of(state).map().grid();
    return state.table(TABLE).entrySet().stream()
        .map(cell -> read(state, grid.parse(cell.getKey()), cell.getValue()))
        .toList();
  }

  private static Fort read(State state, int hex, Data cell) {
    Power power = Powers.of(state).get(cell.get("power").asText());
    return new Fort(hex, power, cell.get("sides").asTexts(), cell.get("ready").asInt());
  }

  private static String key(State state, int hex) {
    return Board.of(state).map().grid().name(hex);
  }

  void save(Editor editor) {
    editor.set(
        TABLE, key(editor, hex), Data.map("power", power.id(), "sides", sides, "ready", ready));
  }

  void remove(Editor editor) {
    editor.set(TABLE, key(editor, hex), null);
  }

  boolean isFinished(State state) {
    return ready <= state.turn();
  }

  /** Whether it stands in the way of one attacker. It cannot stop paratroops. */
  boolean faces(State state, Attack attack, Unit attacker) {
    Board board = Board.of(state);
    int origin = attack.origin(attacker);
    if (origin < 0) {
      return sides.contains(COAST)
          && attacker.location().carrier().flatMap(board::find).filter(Ships::isShip).isPresent();
    }
    int direction = board.map().grid().direction(hex, origin);
    return direction != HexGrid.NONE && sides.contains(HexGrid.directionName(direction));
  }

  Event event(State state, String type, String text) {
    return Event.of(type, text).with("power", power.id()).with("hex", key(state, hex));
  }
}
