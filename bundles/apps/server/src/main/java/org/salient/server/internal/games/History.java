package org.salient.server.internal.games;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.host.Game;
import org.salient.host.LogLine;
import org.salient.host.Replay;
import org.salient.host.Viewer;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Events;
import org.salient.model.Impulse;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.server.internal.json.SceneJson;
import org.salient.server.internal.json.TableJson;

/** A game's past. It has a lock of its own, so that scrubbing does not hold up the players. */
public final class History {
  private static final int REPLAYS_KEPT = 4;

  private final Game game;
  private final Function<Viewer, Replay> newReplay;
  private final Map<Viewer, Replay> replays = new HashMap<>();
  private final List<Data> points = new ArrayList<>();

  History(Game game, Function<Viewer, Replay> newReplay) {
    this.game = game;
    this.newReplay = newReplay;
  }

  public synchronized Data scene(Viewer viewer, int position) {
    return new SceneJson(seek(viewer, position)).picture(position).json();
  }

  /** The points so far are kept, so each call reads only what came after the last of them. */
  public synchronized List<Data> timeline() {
    int present = game.summary().entries();
    int sound = TableJson.soundUpTo(game, lastPosition());
    points.removeIf(point -> point.get("position").asInt() > sound);
    Map<String, Integer> losses = new TreeMap<>();
    last().get("losses").asMap().forEach((power, sum) -> losses.put(power, sum.asInt()));
    linesByPosition(lastPosition())
        .headMap(present, true)
        .forEach((position, lines) -> note(position, lines, losses));
    List<Data> all = new ArrayList<>(points);
    if (lastPosition() < present) {
      all.add(point(present, losses));
    }
    return all;
  }

  private NavigableMap<Integer, List<LogLine>> linesByPosition(int from) {
    TreeMap<Integer, List<LogLine>> lines = new TreeMap<>();
    for (LogLine line : game.log(Viewer.SPECTATOR, from)) {
      if (!line.provisional()) {
        lines.computeIfAbsent(line.entry() + 1, position -> new ArrayList<>()).add(line);
      }
    }
    return lines;
  }

  private void note(int position, List<LogLine> lines, Map<String, Integer> losses) {
    for (LogLine line : lines) {
      if (line.type().equals(Events.UNIT_DESTROYED)) {
        Data loss = line.details();
        losses.merge(loss.get("power").asText(""), loss.get("strength").asInt(0), Integer::sum);
      }
    }
    if (lines.stream()
        .map(LogLine::type)
        .anyMatch(List.of(Events.TURN_BEGUN, Events.IMPULSE_BEGUN)::contains)) {
      points.add(point(position, losses));
    }
  }

  private Data point(int position, Map<String, Integer> losses) {
    State state = seek(Viewer.SPECTATOR, position);
    Board board = Board.of(state);
    Map<String, Integer> objectives = new TreeMap<>();
    for (String side : board.powers().sides()) {
      objectives.put(side, Score.of(state).heldBy(side).size());
    }
    Map<String, Integer> strength = new TreeMap<>();
    board.powers().inPlay().forEach(power -> strength.put(power.id(), 0));
    for (Unit unit : board.onMap()) {
      strength.merge(unit.power().id(), unit.strength(), Integer::sum);
    }
    strength.keySet().forEach(power -> losses.putIfAbsent(power, 0));
    Impulse impulse = Impulse.of(state);
    return Data.map(
        "position",
        position,
        "turn",
        state.turn(),
        "date",
        Calendar.of(state).label(state.turn()),
        "impulse",
        impulse.side().map(side -> impulse.number()).orElse(null),
        "side",
        impulse.side().orElse(null),
        "objectives",
        objectives,
        "strength",
        strength,
        "losses",
        losses);
  }

  private Data last() {
    return points.isEmpty() ? Data.NULL : points.get(points.size() - 1);
  }

  private int lastPosition() {
    return last().get("position").asInt(0);
  }

  private State seek(Viewer viewer, int position) {
    if (replays.size() == REPLAYS_KEPT && !replays.containsKey(viewer)) {
      replays.clear();
    }
    return replays.computeIfAbsent(viewer, newReplay).seek(position - 1);
  }
}
