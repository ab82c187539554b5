package org.salient.naval.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.salient.api.State;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.model.Weather;
import org.salient.model.naval.Ships;

/** The figures in {@code tables/naval}. Immutable. */
final class SeaTables {
  private static final Function<Content, SeaTables> READER = SeaTables::new;

  final int minorPort;
  final int convoyBlock;
  final int convoysPerSearchPoint;
  final int convoyAswFrom;
  final int repairTurns;
  final List<String> privatePassages;
  final List<String> noBeaches;
  private final Data table;
  private final Map<String, Climate> climates = new HashMap<>();

  /**
   * What one kind of weather does at sea.
   *
   * @param flying the percentage of their factors that aircraft keep
   */
  record Climate(
      int search, int flying, boolean bombards, int bombard, boolean invasion, boolean ice) {}

  private SeaTables(Content content) {
    table = content.get("tables/naval");
    minorPort = table.get("minor-port").asInt();
    convoyBlock = positive(table.get("convoy-block"));
    convoysPerSearchPoint = positive(table.get("convoys-per-search-point"));
    convoyAswFrom = table.get("convoy-asw-from").asInt();
    repairTurns = positive(table.get("repair-turns"));
    privatePassages = table.get("private-passages").asTexts();
    noBeaches = table.get("no-beaches").asTexts();
    table.get("surprise").asMap().values().forEach(SeaTables::positive);
    table.get("weather").asMap().forEach((id, row) -> climates.put(id, climate(row)));
  }

  static SeaTables of(State state) {
    return state.content().read(READER);
  }

  static int positive(Data number) {
    if (number.asInt() < 1) {
      throw number.error("Expected a number of 1 or more but found " + number + ".");
    }
    return number.asInt();
  }

  private static Climate climate(Data row) {
    row.allowOnly("search", "flying", "bombard", "invasion", "ice");
    return new Climate(
        row.get("search").asInt(0),
        row.get("flying").asInt(0),
        row.has("bombard"),
        row.get("bombard").asInt(0),
        row.get("invasion").asBoolean(false),
        row.get("ice").asBoolean(false));
  }

  /** A module's weather that the table does not list counts as fine. */
  Climate climate(String weather) {
    return Objects.requireNonNull(climates.getOrDefault(weather, climates.get(Weather.FINE)));
  }

  int figure(String group, String key) {
    return table.get(group).get(key).asInt();
  }

  int byBox(String row, int box) {
    return table.get(row).get(Math.min(box, Ships.TOP_BOX)).asInt();
  }
}
