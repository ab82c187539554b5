package org.salient.model;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.State;
import org.salient.api.data.Data;

/** Changes to units. These check no rule: that is for the caller. They work on a what-if too. */
public final class Units {
  private Units() {}

  /**
   * Brings a new unit into the game, and emits {@link Events#UNIT_CREATED}.
   *
   * @param facts a map with {@code power} and {@code type}, and any of {@code name}, {@code
   *     country} (else the power's own), {@code size}, {@code strength}, {@code move} and further
   *     ratings
   */
  public static Unit create(Editor editor, String id, Data facts, Location where) {
    Board board = Board.of(editor);
    if (board.find(id).isPresent()) {
      throw facts.error("There is already a unit '" + id + "'.");
    }
    Map<String, UnitType> types = UnitType.all(editor.content());
    String typeId = facts.get("type").asId("unit type", types.keySet());
    UnitKind kind = Objects.requireNonNull(types.get(typeId)).kind();
    Power power = board.powers().get(facts.get("power").asText());
    String country = facts.get("country").asText(power.homeCountries().get(0));
    editor.set(
        Tables.UNIT,
        id,
        facts.with("type", typeId).with("kind", kind.id()).with("country", country));
    editor.set(Tables.UNIT_AT, id, where.write(board.map().grid()));
    editor.emit(Event.signal(Events.UNIT_CREATED).with("unit", id));
    return board.unit(id);
  }

  /** An id that no unit has now: the stem, a hyphen and the lowest free number. */
  public static String freeId(State state, String stem) {
    int number = 1;
    while (!state.get(Tables.UNIT, stem + "-" + number).isNull()) {
      number++;
    }
    return stem + "-" + number;
  }

  /** Puts a unit in a hex. Control of the hex is {@linkplain Control#take a separate matter}. */
  public static void move(Editor editor, Unit unit, int hex) {
    move(editor, unit, Location.at(hex));
  }

  /** Puts a unit anywhere, and emits {@link Events#UNIT_MOVED}. In a pool it is never spent. */
  public static void move(Editor editor, Unit unit, Location to) {
    Data from = editor.get(Tables.UNIT_AT, unit.id());
    String place = to.write(Board.of(editor).map().grid());
    if (from.isNull()) {
      throw new IllegalStateException("The unit " + unit + " no longer exists");
    } else if (from.asText().equals(place)) {
      return;
    }
    editor.set(Tables.UNIT_AT, unit.id(), place);
    if (!to.isOnMap()) {
      ready(editor, unit);
    }
    editor.emit(
        Event.signal(Events.UNIT_MOVED)
            .with("unit", unit.id())
            .with("from", from)
            .with("to", place));
  }

  /** Disorganises a unit, if it is on the map. */
  public static void spend(Editor editor, Unit unit) {
    if (Board.of(editor).find(unit.id()).filter(Unit::isOnMap).isPresent()) {
      editor.set(Tables.UNIT_SPENT, unit.id(), true);
    }
  }

  /** Reorganises a unit. */
  public static void ready(Editor editor, Unit unit) {
    editor.set(Tables.UNIT_SPENT, unit.id(), null);
  }

  /** Takes a unit off the map, to arrive as a reinforcement so many turns from now. */
  public static void schedule(Editor editor, Unit unit, int turnsFromNow) {
    move(editor, unit, Location.arriving(editor.turn() + turnsFromNow));
  }

  /**
   * Destroys a unit and its cargo. It goes where {@link Queries#DESTROYED_TO} says, and then {@link
   * Events#UNIT_DESTROYED} is emitted.
   */
  public static void destroy(Editor editor, Unit unit) {
    Board board = Board.of(editor);
    Unit lost = board.unit(unit.id());
    board.cargo(lost).forEach(cargo -> destroy(editor, cargo));
    int hex = lost.hex();
    String where = hex < 0 ? "" : " at " + board.map().describe(hex);
    String text = lost.power().name() + " loses " + lost.label() + where + ".";
    move(editor, lost, editor.query(Queries.DESTROYED_TO, lost, Counters.poolOf(lost.facts())));
    editor.emit(
        Event.of(Events.UNIT_DESTROYED, text)
            .with("unit", lost.id())
            .with("units", List.of(lost.id()))
            .with("power", lost.power().id())
            .with("strength", lost.strength())
            .with("hex", hex < 0 ? null : board.map().grid().name(hex)));
  }

  /** Makes a unit cease to exist. For a counter of the mix, use {@link Location#SCRAPPED}. */
  public static void remove(Editor editor, Unit unit) {
    ready(editor, unit);
    editor.set(Tables.UNIT_AT, unit.id(), null);
    editor.set(Tables.UNIT, unit.id(), null);
  }

  /**
   * Sets one of a unit's facts or a module's attribute, which {@link Unit#get} reads; null removes
   * it. All the unit's facts go into the journal again, so keep what changes often in an {@link
   * Impulse#mark impulse's mark} or in a table of your own.
   */
  public static void set(Editor editor, Unit unit, String key, @Nullable Object value) {
    editor.set(Tables.UNIT, unit.id(), Board.of(editor).unit(unit.id()).facts().with(key, value));
  }

  /** The ids of some units, in their order. */
  public static List<String> ids(Collection<Unit> units) {
    return units.stream().map(Unit::id).toList();
  }
}
