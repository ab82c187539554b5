package org.salient.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.salient.api.Derived;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;

/** The impulse under way in one state: who is phasing, in which action, and what they have left. */
public final class Impulse {
  /** What {@link #limit} and {@link #left} give where there is no limit. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  public static final String LAND = "land";
  public static final String AIR = "air";
  public static final String NAVAL = "naval";
  public static final String COMBINED = "combined";
  public static final String PASS = "pass";

  public static final String LAND_MOVES = "land-moves";
  public static final String LAND_ATTACKS = "land-attacks";
  public static final String RAIL_MOVES = "rail-moves";
  public static final String AIR_MISSIONS = "air-missions";
  public static final String NAVAL_MOVES = "naval-moves";

  private static final String NO_LIMIT = "unlimited";

  /** The ids of the units with each mark, to spare every question the making of a key. */
  private static final Derived<Map<String, Set<String>>> MARKED =
      Derived.of("impulse.marks", Impulse::followMarks);

  /** The victims of surprise by each enemy's id, for the same reason. */
  private static final Derived<Map<String, Set<String>>> SURPRISED =
      Derived.of("impulse.surprised", Impulse::followSurprise);

  private final State state;

  private Impulse(State state) {
    this.state = state;
  }

  private static Map<String, Set<String>> followMarks(State state) {
    return follow(state, Tables.MARK, 0);
  }

  private static Map<String, Set<String>> followSurprise(State state) {
    return follow(state, Tables.SURPRISE, 1);
  }

  /** Groups a table's keys, which have two parts with a slash between, by one of the parts. */
  private static Map<String, Set<String>> follow(State state, String table, int part) {
    Map<String, Set<String>> groups = new HashMap<>();
    Tables.follow(
        state,
        table,
        (key, before, after) -> {
          String[] parts = key.split("/", 2);
          Set<String> group = groups.computeIfAbsent(parts[part], name -> new HashSet<>());
          if (after.isNull()) {
            group.remove(parts[1 - part]);
          } else {
            group.add(parts[1 - part]);
          }
        });
    return groups;
  }

  public static Impulse of(State state) {
    return new Impulse(state);
  }

  /** The impulse's number in this turn, counting both sides' from 1; 0 before the first. */
  public int number() {
    return state.get(Tables.IMPULSE, "number").asInt(0);
  }

  /** The phasing side, or the last to have been so this turn; empty before the first impulse. */
  public Optional<String> side() {
    Data side = state.get(Tables.IMPULSE, "side");
    return side.isNull() ? Optional.empty() : Optional.of(side.asText());
  }

  /** The powers in play on that side. */
  public List<Power> phasing() {
    return side().map(Powers.of(state)::inPlay).orElse(List.of());
  }

  /** The chance, in percent, that the turn ends after this impulse. */
  public int endChance() {
    return state.get(Tables.IMPULSE, "end-chance").asInt(0);
  }

  /** The id of the action that a power has chosen for this impulse, if it has. */
  public Optional<String> action(Power power) {
    Data action = state.get(Tables.ACTION, power.id());
    return action.isNull() ? Optional.empty() : Optional.of(action.get("action").asText());
  }

  /** The ids of the limits that a power's action sets. */
  public List<String> limits(Power power) {
    return state.get(Tables.ACTION, power.id()).get("limits").asMap().keySet().stream()
        .sorted()
        .toList();
  }

  /** How much of something, such as {@link #LAND_MOVES}, a power's action allows in all. */
  public int limit(Power power, String limit) {
    Data allowed = state.get(Tables.ACTION, power.id()).get("limits").get(limit);
    return allowed.kind() == Data.Kind.TEXT ? UNLIMITED : allowed.asInt(0);
  }

  /** How much of a limit a power has used. What is unlimited is not counted. */
  public int used(Power power, String limit) {
    return state.get(Tables.USED, power + "/" + limit).asInt(0);
  }

  /** How much of a limit a power has left. One that is not phasing has none. */
  public int left(Power power, String limit) {
    int allowed = limit(power, limit);
    return allowed == UNLIMITED ? UNLIMITED : Math.max(0, allowed - used(power, limit));
  }

  /** Whether a unit has a {@linkplain #mark mark}. */
  public boolean isMarked(Unit unit, String mark) {
    return state.get(MARKED).getOrDefault(mark, Set.of()).contains(unit.id());
  }

  /** Whether a unit's power or country has just been attacked by surprise by this enemy. */
  public boolean isSurprised(Unit unit, Power by) {
    return isSurprised(unit.power().id(), by) || isSurprised(unit.country(), by);
  }

  /** Whether a hex holds troops that are surprised by this enemy, and so get no support. */
  public boolean isSurprisedAt(int hex, Power by) {
    for (Unit unit : Board.of(state).unitsAt(hex)) {
      if (unit.isLand() && isSurprised(unit, by)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a power or minor country, given by id, is surprised by this enemy. */
  public boolean isSurprised(String victim, Power by) {
    return state.get(SURPRISED).getOrDefault(by.id(), Set.of()).contains(victim);
  }

  /** Counts something against a power's limit. */
  public static void use(Editor editor, Power power, String limit, int amount) {
    Impulse impulse = of(editor);
    if (impulse.limit(power, limit) != UNLIMITED) {
      editor.set(Tables.USED, power + "/" + limit, impulse.used(power, limit) + amount);
    }
  }

  /** Frees a power's action from a limit, for the rest of this impulse. */
  public static void lift(Editor editor, Power power, String limit) {
    Data action = editor.get(Tables.ACTION, power.id());
    editor.set(
        Tables.ACTION,
        power.id(),
        action.with("limits", action.get("limits").with(limit, NO_LIMIT)));
  }

  /** Marks a unit, for instance as "moved", until the impulse ends. */
  public static void mark(Editor editor, Unit unit, String mark) {
    if (mark.contains("/")) {
      throw new IllegalArgumentException("A mark's name has no slash: " + mark);
    }
    editor.set(Tables.MARK, mark + "/" + unit.id(), true);
  }

  /** Makes a power or minor country surprised by an enemy until this or the next impulse ends. */
  public static void surprise(Editor editor, String victim, Power by) {
    editor.set(Tables.SURPRISE, victim + "/" + by.id(), true);
  }

  /** Starts the turn's next impulse. This and what follows are for the sequence of play. */
  public static void begin(Editor editor, String side) {
    editor.set(Tables.IMPULSE, "number", of(editor).number() + 1);
    editor.set(Tables.IMPULSE, "side", side);
  }

  /** Records a power's action and its limits, each a number or {@link #UNLIMITED}. */
  public static void choose(
      Editor editor, Power power, String action, Map<String, Integer> limits) {
    Map<String, Object> written = new TreeMap<>();
    limits.forEach((id, limit) -> written.put(id, limit == UNLIMITED ? NO_LIMIT : limit));
    editor.set(Tables.ACTION, power.id(), Data.map("action", action, "limits", written));
  }

  /** Publishes what {@link #endChance} tells. */
  public static void setEndChance(Editor editor, int percent) {
    editor.set(Tables.IMPULSE, "end-chance", percent);
  }

  /** Ends the impulse: forgets actions, limits, marks and surprise. */
  public static void end(Editor editor) {
    for (String table : List.of(Tables.ACTION, Tables.USED, Tables.MARK, Tables.SURPRISE)) {
      Tables.clear(editor, table);
    }
  }

  /** Starts counting impulses afresh, for a new turn. */
  public static void reset(Editor editor) {
    Tables.clear(editor, Tables.IMPULSE);
  }
}
