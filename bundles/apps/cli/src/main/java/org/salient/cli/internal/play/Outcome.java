package org.salient.cli.internal.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.cli.Terminal;
import org.salient.host.Game;
import org.salient.host.LogLine;
import org.salient.host.Summary;
import org.salient.host.Viewer;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Events;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.map.Place;

/** How a game stands after a run, for scripts and for people. */
final class Outcome {
  private static final int MOST_CITIES = 6;

  private final Game game;
  private final Summary summary;
  private final Chronicle chronicle;
  private final Calendar calendar;

  Outcome(Game game, Chronicle chronicle, Calendar calendar) {
    this.game = game;
    this.summary = game.summary();
    this.chronicle = chronicle;
    this.calendar = calendar;
  }

  Data json() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("scenario", summary.scenario().id());
    json.put("seed", summary.seed());
    json.put("turnsPlayed", summary.turnsPlayed());
    json.put("finished", summary.finished());
    json.put("winner", summary.verdict().get("winner"));
    json.put("stateHash", summary.stateHash());
    json.put("rules", rules());
    json.put("objectives", game.read(Viewer.HOST, Outcome::objectives));
    json.put("unitsOnMap", game.read(Viewer.HOST, state -> Board.of(state).onMap().size()));
    json.put("aiFallbacks", fallbacks());
    json.put("counts", chronicle.counts());
    json.put("timeline", chronicle.headlines().stream().map(this::timelineItem).toList());
    return Data.of(json);
  }

  private List<String> rules() {
    return game.rules().stream().map(rule -> rule.pin().id()).sorted().toList();
  }

  private int fallbacks() {
    return summary.aiFallbacks().values().stream().mapToInt(Integer::intValue).sum();
  }

  private static Map<String, Integer> objectives(State state) {
    Map<String, Integer> held = new LinkedHashMap<>();
    for (String side : Board.of(state).powers().sides()) {
      held.put(side, Score.of(state).heldBy(side).size());
    }
    return held;
  }

  private Data timelineItem(LogLine line) {
    return Data.map("date", calendar.date(line.turn()), "type", line.type())
        .with("actor", line.details().get("actor").asText(line.module()))
        .with("target", line.details().get("target").asText(line.module()));
  }

  void print(Terminal terminal) {
    terminal.line(
        "%s, seed %s: %s of %s played"
            .formatted(
                summary.scenario().title(),
                summary.seed(),
                summary.turnsPlayed(),
                Phrases.count(calendar.turns(), "turn")));
    terminal.paragraph("Optional rules: ", rules().isEmpty() ? "none" : String.join(", ", rules()));
    terminal.line("");
    printTimeline(terminal);
    terminal.table(
        List.of("Power", "Side", "Played by", "Objectives", "Units", "Strength", "Units lost"),
        game.read(Viewer.HOST, this::standings));
    terminal.line("");
    terminal.paragraph("", summary.verdict().get("text").asText("The game is not over yet."));
    terminal.line(
        "%s, %s. State hash %s."
            .formatted(
                Phrases.count(summary.entries(), "order"),
                Phrases.count(fallbacks(), "AI fallback"),
                summary.stateHash()));
  }

  private List<List<String>> standings(State state) {
    Board board = Board.of(state);
    List<List<String>> rows = new ArrayList<>();
    for (Power power : board.powers().inPlay()) {
      List<Unit> units = board.onMap(power);
      long objectives =
          Score.of(state).objectives().stream()
              .filter(place -> board.controllerIndex(place.hex()) == power.index())
              .count();
      rows.add(
          List.of(
              power.name(),
              board.powers().sideName(power.side()),
              Objects.requireNonNull(summary.seats().get(board.powers().seat(power))).name(),
              String.valueOf(objectives),
              String.valueOf(units.size()),
              String.valueOf(units.stream().mapToInt(Unit::strength).sum()),
              String.valueOf(chronicle.unitsLost(power.id()))));
    }
    return rows;
  }

  private void printTimeline(Terminal terminal) {
    Map<String, List<LogLine>> byDate =
        chronicle.headlines().stream()
            .collect(
                Collectors.groupingBy(
                    line -> calendar.label(line.turn()), LinkedHashMap::new, Collectors.toList()));
    byDate.forEach(
        (date, lines) ->
            terminal.paragraph(date + "  ", game.read(Viewer.HOST, state -> tell(lines, state))));
    if (!byDate.isEmpty()) {
      terminal.line("");
    }
  }

  /** One turn's headlines. The cities that a power took share a sentence. */
  private static String tell(List<LogLine> lines, State state) {
    Board board = Board.of(state);
    List<String> sentences = new ArrayList<>();
    Map<String, List<Place>> taken = new LinkedHashMap<>();
    for (LogLine line : lines) {
      Optional<Power> power = board.powers().find(line.details().get("power").asText(""));
      Optional<Place> city = board.map().places().find(line.details().get("target").asText(""));
      if (line.type().equals(Events.CITY_TAKEN) && power.isPresent() && city.isPresent()) {
        taken.computeIfAbsent(power.get().name(), name -> new ArrayList<>()).add(city.get());
      } else {
        sentences.add(line.text());
      }
    }
    List<Place> objectives = Score.of(state).objectives();
    taken.forEach((power, cities) -> sentences.add(power + " takes " + name(cities, objectives)));
    return String.join(" ", sentences);
  }

  private static String name(List<Place> cities, List<Place> objectives) {
    List<String> names =
        cities.stream()
            .distinct()
            .sorted(Comparator.comparing(city -> !objectives.contains(city)))
            .map(Place::name)
            .toList();
    int more = names.size() - MOST_CITIES;
    return more > 0
        ? String.join(", ", names.subList(0, MOST_CITIES)) + " and " + more + " more."
        : String.join(", ", names) + ".";
  }
}
