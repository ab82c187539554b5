package org.salient.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.salient.api.Editor;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.data.Names;

/**
 * The counter mix: the rows of every content document under {@code counters/}. A counter becomes a
 * {@link Unit} when its country is in the war and its year has come, or when a scenario names it.
 */
public final class Counters {
  private static final List<String> SIZES = List.of(Unit.DIVISION, Unit.CORPS, Unit.ARMY);
  private static final Pattern WHOLE = Pattern.compile("-?[0-9]{1,9}");
  private static final Function<Content, Map<String, Data>> READER = Counters::readAll;

  private Counters() {}

  /** Every counter's facts by id, in the order of the documents. */
  public static Map<String, Data> all(Content content) {
    return content.read(READER);
  }

  /**
   * Puts each counter whose year has come, and which is not yet in the game, into its pool, if it
   * is of a home or aligned country of a power in play.
   *
   * @return the new units
   */
  public static List<Unit> muster(Editor editor) {
    Board board = Board.of(editor);
    int year = Calendar.of(editor).year(Math.max(1, editor.turn()));
    List<Power> inPlay = board.powers().inPlay();
    List<Unit> added = new ArrayList<>();
    for (Map.Entry<String, Data> counter : all(editor.content()).entrySet()) {
      Data facts = counter.getValue();
      if (board.find(counter.getKey()).isEmpty() && facts.get("year").asInt(0) <= year) {
        String country = facts.get("country").asText();
        Optional<Power> power = board.controller(country).filter(inPlay::contains);
        if (power.isPresent() && !board.status(country).equals(Control.CONQUERED)) {
          Data owned = facts.with("power", power.get().id());
          added.add(Units.create(editor, counter.getKey(), owned, poolOf(facts)));
        }
      }
    }
    return added;
  }

  /**
   * The pool where a counter starts and to which it returns: its {@code pool}, or the force pool.
   */
  static Location poolOf(Data facts) {
    return facts.has("pool") ? Location.pool(facts.get("pool").asText()) : Location.FORCE_POOL;
  }

  /**
   * Checks a row that a person wrote, and makes a unit's facts of it: ids in their proper form,
   * numbers as numbers, and no blanks.
   *
   * @throws BadInputException with the row's file and line
   */
  public static Data facts(Content content, Data row) {
    Map<String, Object> facts = new LinkedHashMap<>();
    for (Map.Entry<String, Data> cell : row.asMap().entrySet()) {
      Data value = cell.getValue();
      if (!value.isBlank()) {
        boolean number = value.kind() == Data.Kind.TEXT && WHOLE.matcher(value.asText()).matches();
        facts.put(cell.getKey(), number ? Data.of(value.asInt()) : value);
      }
    }
    facts.remove("id");
    facts.put("country", Names.fold(row.get("country").asText()));
    facts.put("type", row.get("type").asId("unit type", UnitType.all(content).keySet()));
    if (row.has("size")) {
      facts.put("size", row.get("size").asId("size", SIZES));
    }
    for (String key : List.of("strength", "move", "year")) {
      if (row.get(key).asInt(0) < 0) {
        throw row.get(key).error("The " + key + " cannot be negative.");
      }
    }
    return Data.of(facts).at(row.origin());
  }

  private static Map<String, Data> readAll(Content content) {
    Map<String, Data> counters = new LinkedHashMap<>();
    for (String document : content.names("counters/")) {
      for (Data row : content.get(document).asList()) {
        String id = Names.fold(row.get("id").asText());
        if (id.isEmpty()) {
          throw row.error("A counter needs an id.");
        } else if (counters.put(id, facts(content, row)) != null) {
          throw row.error("The counter id '" + id + "' is used twice.");
        }
      }
    }
    return Collections.unmodifiableMap(counters);
  }
}
