package org.salient.model;

import java.util.List;
import java.util.Optional;
import org.salient.api.Derived;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.map.Place;

/**
 * How the sides stand in one state. A side's points are the objectives that it holds, plus what
 * rules have awarded it, less its bid. The side with more points wins.
 */
public final class Score {
  private static final Derived<Score> KEY = Derived.of("score", Score::new);

  private final State state;
  private final Board board;
  private final List<Place> objectives;

  private Score(State state) {
    this.state = state;
    board = Board.of(state);
    Data listed = state.scenario().get("victory").get("objectives");
    objectives =
        listed.isNull()
            ? board.map().objectives()
            : listed.asList().stream().map(board.map().places()::named).distinct().toList();
  }

  public static Score of(State state) {
    return state.get(KEY);
  }

  /** The places that count: those that the scenario lists, or else all the map's objectives. */
  public List<Place> objectives() {
    return objectives;
  }

  /** The objectives that a side's powers control. */
  public List<Place> heldBy(String side) {
    return objectives.stream()
        .filter(it -> board.controller(it.hex()).filter(by -> by.side().equals(side)).isPresent())
        .toList();
  }

  /** The points that a side is expected to reach, and which count against it. */
  public int bid(String side) {
    return state.scenario().get("victory").get("bids").get(side).asInt(0);
  }

  /** The points that rules have {@linkplain #award awarded} to a side. */
  public int awarded(String side) {
    return state.get(Tables.SCORE, side).asInt(0);
  }

  public int points(String side) {
    return heldBy(side).size() + awarded(side) - bid(side);
  }

  /** A side's points less the other's. */
  public int lead(String side) {
    return points(side) - points(board.powers().opponent(side));
  }

  /** The side that would win if the game ended now; empty for a draw. */
  public Optional<String> leader() {
    return board.powers().sides().stream().filter(side -> lead(side) > 0).findFirst();
  }

  /** Gives a side points, or takes some away, for something other than objectives. */
  public static void award(Editor editor, String side, int points) {
    editor.set(Tables.SCORE, side, of(editor).awarded(side) + points);
  }
}
