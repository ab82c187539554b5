package org.salient.teaching;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.model.Board;
import org.salient.model.Unit;

/** Checks a tutorial's document, and gives it to clients with every name resolved to an id. */
final class Lessons {
  private static final List<String> SCREENS =
      List.of("plan", "builds", "combat", "rules", "politics", "charts", "help");

  private final Manual manual;
  private final List<String> rules;
  private final Set<String> decisions;
  private final Optional<Board> board;

  /**
   * Prepares to read.
   *
   * @param state the game, without which the names of units and places pass unchecked
   */
  Lessons(Manual manual, List<Offer> offered, Optional<State> state) {
    this.manual = manual;
    this.rules = ids(offered, false);
    this.decisions = manual.decisions();
    this.board = state.map(Board::of);
  }

  /** The ids of the AIs, or else of the other modules. */
  static List<String> ids(List<Offer> offered, boolean ais) {
    return offered.stream()
        .filter(it -> it.descriptor().kind().equals(ModuleDescriptor.AI) == ais)
        .map(Offer::id)
        .toList();
  }

  Data read(Data document) {
    document.allowOnly("opponent", "lessons", "cues");
    if (document.get("lessons").asList().isEmpty()) {
      throw document.error("A tutorial needs a list of 'lessons'.");
    }
    return Data.map(
        "lessons", list(document.get("lessons").asList(), this::lesson),
        "cues", list(document.get("cues").asList(), this::cue));
  }

  private Data lesson(Data lesson) {
    lesson.allowOnly("title", "text", "manual", "show", "done", "then", "cues");
    return Data.map(
        "title", lesson.get("title").asText(),
        "text", lesson.get("text").asText().strip(),
        "manual", lesson.has("manual") ? manual.section(lesson.get("manual")) : null,
        "show", list(items(lesson.get("show")), this::place),
        "done", lesson.has("done") ? condition(lesson.get("done")) : null,
        "then", lesson.get("then").asText("").strip(),
        "cues", list(lesson.get("cues").asList(), this::cue));
  }

  private Data cue(Data cue) {
    cue.allowOnly("when", "say", "unit", "hex", "button", "in");
    if (List.of("unit", "hex", "button").stream().filter(cue::has).count() > 1) {
      throw cue.error("A cue points at one thing: a 'unit', a 'hex' or a 'button'.");
    }
    return Data.map(
        "when", condition(cue.get("when")),
        "say", cue.get("say").asText().strip(),
        "unit", cue.has("unit") ? unit(cue.get("unit")) : null,
        "hex", cue.has("hex") ? place(cue.get("hex")) : null,
        "button", cue.has("button") ? cue.get("button").asText() : null,
        "in", cue.has("in") ? cue.get("in").asText() : null);
  }

  private Data condition(Data condition) {
    Map<String, Object> tests = new LinkedHashMap<>();
    condition
        .allowOnly(
            "asked",
            "offers",
            "picked",
            "aimed",
            "inspected",
            "open",
            "logged",
            "unsupplied",
            "rule",
            "turn",
            "any",
            "not")
        .asMap()
        .forEach((key, value) -> tests.put(key, test(key, value)));
    return Data.of(tests);
  }

  private Object test(String key, Data value) {
    return switch (key) {
      case "asked" -> list(items(value), this::decision);
      case "offers" -> list(items(value), it -> Names.fold(it.asText()));
      case "picked", "inspected", "unsupplied" -> list(items(value), this::unit);
      case "aimed" -> value.asBoolean();
      case "open" -> list(items(value), it -> it.asId("screen", SCREENS));
      case "logged" -> event(value);
      case "rule" -> value.asId("rule", rules);
      case "turn" -> value.asInt();
      default -> list(items(value), this::condition);
    };
  }

  /** Nothing lists every kind, so only one that is nearly a known one counts as a slip. */
  private String decision(Data kind) {
    String id = Names.fold(kind.asText());
    if (!decisions.contains(id) && Names.nearest(id, decisions).isPresent()) {
      throw kind.error(Names.unknown("kind of decision", kind.asText(), decisions));
    }
    return id;
  }

  private Map<String, String> event(Data event) {
    Map<String, String> details = new LinkedHashMap<>();
    details.put("type", Names.fold(event.get("type").asText()));
    event
        .asMap()
        .forEach(
            (key, value) ->
                details.putIfAbsent(key, key.equals("hex") ? place(value) : value.asText()));
    return details;
  }

  private String unit(Data name) {
    String id = Names.fold(name.asText());
    return board
        .filter(it -> it.find(id).isEmpty())
        .map(it -> name.asId("unit", it.units().stream().map(Unit::id).toList()))
        .orElse(id);
  }

  private String place(Data name) {
    String typed = name.asText();
    return board.map(Board::map).map(map -> map.grid().name(map.locate(name))).orElse(typed);
  }

  private static <T> List<T> list(List<Data> items, Function<Data, T> reader) {
    return items.stream().map(reader).toList();
  }

  private static List<Data> items(Data value) {
    return value.kind() == Data.Kind.LIST || value.isNull() ? value.asList() : List.of(value);
  }
}
