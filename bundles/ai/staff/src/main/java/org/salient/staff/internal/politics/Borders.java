package org.salient.staff.internal.politics;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.map.HexGrid;

/** The hexes of each power that touch another's, kept current as ground changes hands. */
final class Borders implements Board.Observer {
  private static final Derived<Borders> KEY = Derived.of("staff.borders", Borders::new);

  private final Board board;
  private final BitSet edges = new BitSet();
  private final BitSet changed = new BitSet();

  private Borders(State state) {
    board = Board.of(state);
    board.observe(this);
    politicsChanged();
  }

  static Borders of(State state) {
    return state.get(KEY);
  }

  @Override
  public void controlChanged(int hex) {
    IntStream.of(board.map().grid().within(hex, 1)).forEach(changed::set);
  }

  @Override
  public void politicsChanged() {
    changed.set(0, board.map().size());
  }

  IntStream hexes(Power power) {
    changed.stream().forEach(hex -> edges.set(hex, isEdge(hex)));
    changed.clear();
    return edges.stream().filter(hex -> board.controllerIndex(hex) == power.index());
  }

  private boolean isEdge(int hex) {
    int holder = board.controllerIndex(hex);
    for (int side = 0; side < HexGrid.DIRECTIONS && holder >= 0; side++) {
      int next = board.map().neighbour(hex, side);
      if (next >= 0 && board.controllerIndex(next) >= 0 && board.controllerIndex(next) != holder) {
        return true;
      }
    }
    return false;
  }
}
