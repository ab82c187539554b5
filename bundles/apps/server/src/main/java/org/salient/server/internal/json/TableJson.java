package org.salient.server.internal.json;

import static org.salient.server.internal.json.Values.list;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.host.Controller;
import org.salient.host.Game;
import org.salient.host.LogLine;
import org.salient.host.Pending;
import org.salient.host.Scenario;
import org.salient.host.Status;
import org.salient.host.StepInfo;
import org.salient.host.Summary;
import org.salient.host.Viewer;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.map.WorldMap;

/** Who plays a game, by which rules, and what it waits for. */
public final class TableJson {
  private final Game game;
  private final Summary summary;
  private final Map<String, String> delegated;
  private @Nullable Data common;

  /**
   * Describes a game as it stands now.
   *
   * @param delegated the step that an AI is playing for a person, by seat
   */
  public TableJson(Game game, Map<String, String> delegated) {
    this.game = game;
    this.summary = game.summary();
    this.delegated = delegated;
  }

  /** What the lobby says about the game. */
  public Data headline() {
    Scenario scenario = summary.scenario();
    return Data.map(
        "scenario", scenario.id(),
        "scenarioTitle", scenario.title(),
        "turn", summary.turn(),
        "date", Calendar.read(scenario.document()).label(summary.turn()),
        "seats", list(scenario.seats(), this::seat),
        "rules", list(game.rules(), rule -> rule.pin().id()),
        "verdict", summary.verdict());
  }

  /**
   * The game as some seats see it. Call it inside {@link Game#read}.
   *
   * @param open the decisions that people must answer themselves
   */
  public Picture view(State state, List<String> seats, List<Pending> open) {
    List<Pending> own = open.stream().filter(it -> seats.contains(it.decision().seat())).toList();
    Data table =
        Data.map(
            "turns", Calendar.of(state).turns(),
            "mapVersion", MapJson.of(Board.of(state).map()).version(),
            "focus", focus(state),
            "decisions", list(own, it -> DecisionJson.decision(it, state)),
            "overlays", overlays(new Displays(state), seats));
    return new SceneJson(state).picture(summary.entries()).with(common()).with(table);
  }

  /** What is the same for every viewer, worked out once. */
  private Data common() {
    if (common == null) {
      List<StepInfo> sequence = game.sequence();
      common =
          headline()
              .merge(
                  Data.map(
                      "locked", summary.locked(),
                      "stateHash", summary.stateHash(),
                      "status", status(game.status()),
                      "sequence", list(sequence, TableJson::step),
                      "activeSteps",
                          flatten(sequence).filter(StepInfo::active).map(StepInfo::path).toList(),
                      "waitingFor", list(game.pending(), it -> it.decision().seat()),
                      "rules", list(game.rules(), new RulesJson(game)::inUse),
                      "changes", list(game.pendingChanges(), RulesJson::change)));
    }
    return common;
  }

  /** The seats that people play, in the scenario's order. */
  public static List<String> people(Summary summary) {
    return summary.seats().entrySet().stream()
        .filter(seat -> !seat.getValue().isAi())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The seats that people play on the other side from a seat. */
  public static List<String> opponents(Summary summary, String seat) {
    List<Scenario.Seat> seats = summary.scenario().seats();
    List<String> own =
        seats.stream().filter(it -> it.id().equals(seat)).map(Scenario.Seat::side).toList();
    return seats.stream()
        .filter(it -> !own.contains(it.side()))
        .map(Scenario.Seat::id)
        .filter(people(summary)::contains)
        .toList();
  }

  static Stream<StepInfo> flatten(List<StepInfo> steps) {
    return steps.stream().flatMap(it -> Stream.concat(Stream.of(it), flatten(it.children())));
  }

  /** What a client that has the log up to a position needs to bring it up to date. */
  public static Data logSince(Game game, Viewer viewer, int position) {
    // The last entry holds the provisional lines, which the client always forgets.
    int from = Math.min(soundUpTo(game, position), game.summary().entries() - 1);
    return Data.map("from", from, "lines", list(game.log(viewer, from), TableJson::logLine));
  }

  /** The position up to which what was known at a position has not been undone since. */
  public static int soundUpTo(Game game, int position) {
    return game.undone(position).values().stream().reduce(position, Math::min);
  }

  public static Data logLine(LogLine line) {
    return Data.map(
        "position", line.entry() + 1,
        "turn", line.turn(),
        "module", line.module(),
        "type", line.type(),
        "text", line.text(),
        "details", line.details().asMap(),
        "provisional", line.provisional());
  }

  private Data seat(Scenario.Seat seat) {
    Controller controller = summary.seats().getOrDefault(seat.id(), Controller.DEFAULT_AI);
    return CatalogJson.seat(seat)
        .with("controller", controller.toData())
        .with("aiFallbacks", summary.aiFallbacks().getOrDefault(seat.id(), 0))
        .with("delegated", delegated.get(seat.id()));
  }

  private static Data focus(State state) {
    WorldMap map = Board.of(state).map();
    return Displays.attempt(
            () ->
                list(
                    state.scenario().get("focus").asTexts(), it -> map.grid().name(map.locate(it))))
        .orElse(Data.EMPTY_LIST);
  }

  private static Data status(Status status) {
    return Data.map(
        "phase", status.phase().name().toLowerCase(Locale.ROOT).replace('_', '-'),
        "message", status.message(),
        "modules", status.modules());
  }

  private static Data step(StepInfo step) {
    return Data.map(
        "path", step.path(),
        "title", step.title(),
        "help", step.help(),
        "module", step.module(),
        "wrappedBy", step.wrappedBy(),
        "loop", step.loop(),
        "digression", step.digression(),
        "children", list(step.children(), TableJson::step));
  }

  private static Data overlays(Displays displays, List<String> seats) {
    return list(
        displays.standpoint(seats).map(displays::overlays).orElse(List.of()),
        overlay -> Data.map("id", overlay.id(), "title", overlay.title()));
  }
}
