package org.salient.land.internal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.salient.api.State;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.model.Unit;

/** The document {@code tables/land}, which explains each value. */
record LandTables(
    Map<String, Terrain> terrain,
    Map<String, Hexside> hexsides,
    Map<String, Climate> weather,
    int stackingUnits,
    int stackingSmall,
    int overrunOdds,
    int overrunCost,
    int cutOffStrength,
    int cutOffElite,
    int reorganiseMatching,
    int reorganiseOther) {
  private static final Function<Content, LandTables> READER = LandTables::read;

  /** What a terrain does. It is impassable if its cost on foot is 0. */
  record Terrain(
      String id,
      int foot,
      int motorised,
      int defence,
      int shift,
      int supply,
      boolean open,
      boolean overrun,
      String frozen,
      List<Specialist> specialists) {
    boolean isPassable() {
      return foot > 0;
    }

    int cost(Unit unit) {
      for (Specialist specialist : specialists) {
        if (unit.has(specialist.trait())) {
          return specialist.cost();
        }
      }
      return (foot != motorised && unit.has("motorised")) ? motorised : foot;
    }

    int defence(Unit unit) {
      for (Specialist specialist : specialists) {
        if (unit.has(specialist.trait())) {
          return specialist.defence();
        }
      }
      return defence;
    }
  }

  record Specialist(String trait, int cost, int defence) {}

  record Hexside(
      String id,
      int divisor,
      int cost,
      String only,
      String unhindered,
      boolean stopsZoc,
      boolean surprise,
      boolean freezes) {
    boolean bars(Unit unit) {
      return !only.isEmpty() && !unit.has(only);
    }
  }

  record Climate(String id, int cost, int supply, int shift, boolean frost) {}

  static LandTables of(State state) {
    return state.content().read(READER);
  }

  private static LandTables read(Content content) {
    Data all = content.get("tables/land");
    all.allowOnly(
        "terrain", "hexsides", "weather", "stacking", "overrun", "cut-off", "reorganisation");
    Data stacking = all.get("stacking").allowOnly("units", "small");
    Data overrun = all.get("overrun").allowOnly("odds", "cost");
    Data cutOff = all.get("cut-off").allowOnly("strength", "elite-corps");
    Data reorganisation = all.get("reorganisation").allowOnly("matching", "other");
    Set<String> terrains = all.get("terrain").asMap().keySet();
    return new LandTables(
        rows(all.get("terrain"), (id, row) -> readTerrain(id, row, terrains)),
        rows(all.get("hexsides"), LandTables::readHexside),
        rows(all.get("weather"), LandTables::readClimate),
        atLeast(1, stacking.get("units"), 2),
        atLeast(0, stacking.get("small"), 0),
        atLeast(1, overrun.get("odds"), 7),
        atLeast(1, overrun.get("cost"), 1),
        atLeast(0, cutOff.get("strength"), 1),
        atLeast(0, cutOff.get("elite-corps"), 1),
        atLeast(1, reorganisation.get("matching"), 1),
        atLeast(1, reorganisation.get("other"), 1));
  }

  private static <T> Map<String, T> rows(Data table, BiFunction<String, Data, T> reader) {
    Map<String, T> rows = new LinkedHashMap<>();
    table.asMap().forEach((id, row) -> rows.put(id, reader.apply(id, row)));
    return Collections.unmodifiableMap(rows);
  }

  private static Terrain readTerrain(String id, Data row, Set<String> terrains) {
    row.allowOnly(
        "foot",
        "motorised",
        "defence",
        "shift",
        "supply",
        "open",
        "overrun",
        "frozen",
        "specialists");
    int foot = atLeast(0, row.get("foot"), 0);
    int defence = atLeast(1, row.get("defence"), 1);
    Map<String, Specialist> specialists =
        rows(
            row.get("specialists"),
            (trait, own) ->
                new Specialist(
                    trait,
                    atLeast(1, own.allowOnly("cost", "defence").get("cost"), Math.max(1, foot)),
                    atLeast(1, own.get("defence"), defence)));
    return new Terrain(
        id,
        foot,
        atLeast(1, row.get("motorised"), Math.max(1, foot)),
        defence,
        row.get("shift").asInt(0),
        atLeast(1, row.get("supply"), 1),
        row.get("open").asBoolean(false),
        row.get("overrun").asBoolean(false),
        row.has("frozen") ? row.get("frozen").asId("terrain", terrains) : id,
        List.copyOf(specialists.values()));
  }

  private static Hexside readHexside(String id, Data row) {
    row.allowOnly("divisor", "cost", "only", "unhindered", "stops-zoc", "surprise", "freezes");
    return new Hexside(
        id,
        atLeast(1, row.get("divisor"), 1),
        atLeast(0, row.get("cost"), 0),
        row.get("only").asText(""),
        row.get("unhindered").asText(""),
        row.get("stops-zoc").asBoolean(false),
        row.get("surprise").asBoolean(false),
        row.get("freezes").asBoolean(false));
  }

  private static Climate readClimate(String id, Data row) {
    row.allowOnly("cost", "supply", "shift", "frost");
    return new Climate(
        id,
        atLeast(1, row.get("cost"), 1),
        atLeast(0, row.get("supply"), 4),
        row.get("shift").asInt(0),
        row.get("frost").asBoolean(false));
  }

  private static int atLeast(int least, Data cell, int fallback) {
    int value = cell.asInt(fallback);
    if (value < least) {
      throw cell.error("Expected " + least + " or more but found " + value + ".");
    }
    return value;
  }
}
