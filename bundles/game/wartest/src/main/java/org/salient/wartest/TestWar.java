package org.salient.wartest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.salient.api.GameModule;
import org.salient.api.data.Data;
import org.salient.forces.internal.ForcesModule;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.WorldMap;
import org.salient.sequence.internal.SequenceModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;

/**
 * Sets up a small war for a test, with the real sequence of play, powers and unit types. Unless
 * told otherwise, Germany and the USSR are at war for five turns from May 1941, the Axis moves
 * first in fine weather, and the only units are those that the test names.
 *
 * <pre>{@code
 * TestGame game =
 *     TestWar.onPlain()
 *         .unit("a", "germany armour corps 9-6 elite", "5,2")
 *         .unit("b", "ussr infantry army 4-3", "Moscow")
 *         .rule("my-rule")
 *         .dice("land-combat", TestGame.HIGHEST)
 *         .start();
 * }</pre>
 */
public final class TestWar {
  private static final Pattern FACTORS = Pattern.compile("([0-9]+)-([0-9]+)");
  private static final List<String> SIZES = List.of(Unit.DIVISION, Unit.CORPS, Unit.ARMY);
  private static final List<String> AXIS = List.of("germany", "italy", "japan");
  private static final List<String> ALLIES =
      List.of("commonwealth", "france", "usa", "ussr", "china");

  private final @Nullable WorldMap map;
  private final Map<String, Data> units = new LinkedHashMap<>();
  private Data scenario =
      Data.map("start", "1941-05", "turns", 5, "weather", "fine", "force-pools", false)
          .with("initiative", Data.map("first", "axis"));

  private TestWar(@Nullable WorldMap map) {
    this.map = map;
    powers("germany", "ussr");
  }

  /** A war on a map of the test's own. Each power holds the country of its name. */
  public static TestWar on(WorldMap map) {
    return new TestWar(map);
  }

  /** A war on the map of the world, with the borders of 1939. */
  public static TestWar onWorld() {
    return new TestWar(null);
  }

  /** A war on the {@link #plain}. */
  public static TestWar onPlain() {
    return on(plain().build());
  }

  /**
   * A map to draw on: 12 by 6 clear hexes. Germany has columns 0 to 5 and Berlin at 0,2; the USSR
   * has the rest and Moscow at 11,2. A railway joins the two along row 2.
   */
  public static MapBuilder plain() {
    return WorldMap.builder(12, 6)
        .country("Germany", "0-5,0-5")
        .country("USSR", "6-11,0-5")
        .place("Berlin", "0,2", place -> place.capital().objective())
        .place("Moscow", "11,2", place -> place.capital().objective())
        .rail("0,2 11,2");
  }

  /** Gives a seat to each of these powers and no others, each at war with all of the other side. */
  public TestWar powers(String... powers) {
    List<Data> seats = new ArrayList<>();
    List<Data> wars = new ArrayList<>();
    for (String power : powers) {
      seats.add(Data.map("id", power, "side", AXIS.contains(power) ? "axis" : "allies"));
      for (String other : powers) {
        if (AXIS.contains(power) && !AXIS.contains(other)) {
          wars.add(Data.list(power, other));
        }
      }
    }
    return set("seats", seats).set("wars", wars);
  }

  /** Has a minor country of the map fight for a power. */
  public TestWar aligned(String power, String country) {
    Data control = scenario.get("control");
    Data claim = control.get(power);
    return set(
        "control", control.with(power, claim.with("aligned", claim.get("aligned").plus(country))));
  }

  /**
   * Adds a unit.
   *
   * @param words its power or minor country, its type, and then any of a size, "strength-move",
   *     "key=value" and a bare key, which is yes
   * @param at anything that a scenario's {@code at} takes, such as "3,2", "Moscow" or "pool force"
   */
  public TestWar unit(String id, String words, String at) {
    String[] parts = words.strip().split("\\s+", -1);
    boolean major = AXIS.contains(parts[0]) || ALLIES.contains(parts[0]);
    Data row =
        Data.map("id", id, major ? "power" : "country", parts[0], "type", parts[1], "at", at);
    for (String word : List.of(parts).subList(2, parts.length)) {
      Matcher factors = FACTORS.matcher(word);
      int equals = word.indexOf('=');
      if (factors.matches()) {
        row = row.with("strength", factors.group(1)).with("move", factors.group(2));
      } else if (equals > 0) {
        row = row.with(word.substring(0, equals), word.substring(equals + 1));
      } else {
        row = SIZES.contains(word) ? row.with("size", word) : row.with(word, true);
      }
    }
    if (units.put(id, row) != null) {
      throw new IllegalArgumentException("There is already a unit " + id);
    }
    return this;
  }

  /** Has units that were added before start spent. */
  public TestWar spent(String... ids) {
    for (String id : ids) {
      units.put(id, Objects.requireNonNull(units.get(id), id).with("spent", true));
    }
    return this;
  }

  /** Sets a key of the scenario, such as "weather" or "surprise". Null removes it. */
  public TestWar set(String key, @Nullable Object value) {
    scenario = scenario.with(key, value);
    return this;
  }

  /** The war with these further modules installed, for a test that adds rules, dice or AIs. */
  public TestSetup setUp(GameModule... modules) {
    TestSetup setup =
        TestGame.setUp().install(new ForcesModule(), new SequenceModule()).install(modules);
    WorldMap own = map;
    if (own == null) {
      setup.install("world");
    } else {
      setup.rule("test-map", registrar -> registrar.provide(Board.MAP, state -> own));
    }
    return setup.scenario(
        scenario.with("units", scenario.has("units") ? scenario.get("units") : units.values()));
  }

  /**
   * The war with a rule on, and with the modules that its {@code module.yaml} requires. Other parts
   * of the base game, such as "air", take part only if they are {@linkplain
   * TestSetup#install(String, String...) installed}.
   */
  public TestSetup rule(String id) {
    return setUp().rule(id);
  }

  /** Starts the war with these further modules installed, and plays to the first decision. */
  public TestGame start(GameModule... modules) {
    return setUp(modules).start();
  }
}
