package org.salient.tournament.internal.table;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.host.Game;
import org.salient.host.Summary;
import org.salient.host.Viewer;
import org.salient.model.Score;

/**
 * How a match ended.
 *
 * @param winner a side, {@link Match#DRAW}, or empty for a void match
 * @param position where the saved game stands, or null data if there is no save
 * @param note what went wrong, or the moderator's ruling
 */
public record Outcome(Ending ending, String winner, Data position, String note) {

  /** The ways to end. */
  public enum Ending {
    /** The game's own verdict. */
    VERDICT,
    /** On points, after the tournament's last turn. */
    POINTS,
    /** An entrant hung, exited or filled the heap. */
    FORFEIT,
    /** The rules failed, so that nobody scores. */
    VOID,
    /** A moderator decided it. */
    ADJUDICATED;

    public String id() {
      return Names.fold(name());
    }
  }

  /** The outcome of a game that is over, or has reached the limit of turns. */
  public static Outcome of(Game game) {
    Summary summary = game.summary();
    return summary.finished()
        ? new Outcome(Ending.VERDICT, summary.verdict().get("winner").asText(), position(game), "")
        : new Outcome(
            Ending.POINTS,
            game.read(Viewer.HOST, state -> Score.of(state).leader().orElse(Match.DRAW)),
            position(game),
            "");
  }

  public static Data position(Game game) {
    Summary summary = game.summary();
    Map<String, Integer> points = new LinkedHashMap<>();
    Map<String, Integer> fallbacks = new LinkedHashMap<>();
    for (String side : Match.SIDES) {
      points.put(side, game.read(Viewer.HOST, state -> Score.of(state).points(side)));
      fallbacks.put(
          side,
          summary.scenario().seats().stream()
              .filter(seat -> seat.side().equals(side))
              .mapToInt(seat -> summary.aiFallbacks().getOrDefault(seat.id(), 0))
              .sum());
    }
    return Data.map(
        "stateHash", summary.stateHash(),
        "turnsPlayed", summary.turnsPlayed(),
        "entries", summary.entries(),
        "points", points,
        "aiFallbacks", fallbacks);
  }

  public static Outcome of(Data data) {
    List<String> endings = Arrays.stream(Ending.values()).map(Ending::id).toList();
    Ending ending = Ending.values()[endings.indexOf(data.get("ending").asId("ending", endings))];
    String winner =
        ending == Ending.VOID
            ? ""
            : data.get("winner").asId("winner", List.of(Match.AXIS, Match.ALLIES, Match.DRAW));
    return new Outcome(ending, winner, data.get("position"), data.get("note").asText(""));
  }

  public Data toData() {
    return Data.map(
        "ending",
        ending.id(),
        "winner",
        winner.isEmpty() ? null : winner,
        "position",
        position,
        "note",
        note.isEmpty() ? null : note);
  }

  public boolean hasSave() {
    return !position.isNull();
  }

  /** Whether the game itself decided. */
  public boolean isPlayedOut() {
    return ending == Ending.VERDICT || ending == Ending.POINTS;
  }

  /** A side's score in half points. */
  public int halves(String side) {
    return winner.equals(side) ? 2 : winner.equals(Match.DRAW) ? 1 : 0;
  }

  /** A side's victory points less the other's. Only a game that was played out has a margin. */
  public int margin(String side) {
    Data points = position.get("points");
    return isPlayedOut() ? points.get(side).asInt() - points.get(Match.other(side)).asInt() : 0;
  }
}
