package org.salient.sequence.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.salient.api.Editor;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Counters;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.Country;

/**
 * Creates a scenario's units from its rows: counters of the mix, or units of the scenario's own.
 */
final class OrderOfBattle {
  /** The columns that say where and how a unit starts. All others are facts of the unit. */
  private static final List<String> PLACING = List.of("at", "box", "arrives", "spent", "count");

  private static final List<String> OFTEN_MISSPELT =
      List.of("arrives", "strength", "reorganisation");

  private static final int MOST_COPIES = 200;

  private final Editor editor;
  private final Board board;
  private final Positions positions;

  OrderOfBattle(Editor editor) {
    this.editor = editor;
    this.board = Board.of(editor);
    this.positions = new Positions(editor);
  }

  /** Each item is a row, or the name of a content document of rows. */
  void deploy(Data units) {
    for (Data item : units.asItems()) {
      if (item.kind() == Data.Kind.MAP) {
        refuseLate(item);
        deployRow(item);
      } else {
        Content content = editor.content();
        content.get(item.asId("document", content.names(""))).asList().forEach(this::deployRow);
      }
    }
  }

  /** A document of rows may also serve a longer scenario, so its late units just never come. */
  private void refuseLate(Data row) {
    Calendar calendar = Calendar.of(editor);
    if (row.has("arrives") && calendar.turn(row.get("arrives")) > calendar.turns()) {
      throw outOfTime(row);
    }
  }

  private BadInputException outOfTime(Data row) {
    Calendar calendar = Calendar.of(editor);
    String span = calendar.date(1) + " to " + calendar.date(calendar.turns());
    return row.get("arrives").error("The scenario runs from " + span + ".");
  }

  private void deployRow(Data row) {
    row.asMap().forEach(OrderOfBattle::refuseMisspelt);
    Data facts = facts(row);
    String id = Names.fold(row.get("id").asText());
    int count = row.get("count").asInt(1);
    if (id.isEmpty()) {
      throw row.error("A unit needs an id.");
    } else if (count < 1 || count > MOST_COPIES) {
      throw row.get("count").error("The count is from 1 to " + MOST_COPIES + ".");
    }
    for (int copy = 0; copy < count; copy++) {
      String own = row.has("count") ? Units.freeId(editor, id) : id;
      place(Units.create(editor, own, facts, Location.FORCE_POOL), row);
    }
  }

  /**
   * Any key may be a module's rating, so only one that is nearly a known key is taken as a slip.
   */
  private static void refuseMisspelt(String key, Data value) {
    if (!OFTEN_MISSPELT.contains(key)) {
      Optional<String> meant = Names.nearest(key, OFTEN_MISSPELT);
      if (meant.filter(it -> Math.abs(it.length() - key.length()) <= 1).isPresent()) {
        throw value.error(Names.unknown("key", key, OFTEN_MISSPELT));
      }
    }
  }

  private Data facts(Data row) {
    Data merged = Data.EMPTY_MAP.at(row.origin());
    if (!row.has("type") && !row.has("model")) {
      Map<String, Data> mix = Counters.all(editor.content());
      merged = Objects.requireNonNull(mix.get(row.get("id").asId("counter", mix.keySet())));
      merged = merged.at(row.origin());
    }
    for (Map.Entry<String, Data> cell : row.asMap().entrySet()) {
      if (!cell.getValue().isBlank() && !PLACING.contains(cell.getKey())) {
        merged = merged.with(cell.getKey(), cell.getValue());
      }
    }
    Power power = commander(merged);
    String country =
        merged.has("country")
            ? board.map().countries().named(merged.get("country")).id()
            : power.homeCountries().get(0);
    return Counters.facts(editor.content(), merged.with("country", country))
        .with("power", power.id());
  }

  private Power commander(Data facts) {
    List<Power> inPlay = board.powers().inPlay();
    if (facts.has("power")) {
      List<String> ids = inPlay.stream().map(Power::id).toList();
      return board.powers().get(facts.get("power").asId("power in play", ids));
    }
    if (!facts.has("country")) {
      throw facts.error("A new unit needs a 'power' or a 'country'.");
    }
    Country country = board.map().countries().named(facts.get("country"));
    String cause = "No power in play controls " + country.name() + ". List it under 'control'.";
    return board
        .controller(country.id())
        .filter(inPlay::contains)
        .orElseThrow(() -> facts.error(cause));
  }

  private void place(Unit unit, Data row) {
    if (!row.has("arrives")) {
      Units.move(editor, unit, positions.find(unit, row));
      if (row.get("spent").asBoolean(false)) {
        Units.spend(editor, unit);
      }
      return;
    }
    Calendar calendar = Calendar.of(editor);
    int turn = calendar.turn(row.get("arrives"));
    if (turn < 1) {
      throw outOfTime(row);
    }
    if (row.has("at")) {
      String place = board.map().places().named(row.get("at")).id();
      Units.set(editor, unit, Reinforcements.FIRST_ENTRY, place);
    }
    Units.move(editor, unit, Location.arriving(turn));
  }
}
