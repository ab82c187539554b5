package org.salient.sequence.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.salient.api.data.Content;
import org.salient.api.data.Data;

/**
 * The content document {@code tables/weather}: for each season and roll, the weather everywhere.
 */
final class WeatherChart {
  private static final List<String> PERIODS =
      List.of("jan-feb", "mar-apr", "may-jun", "jul-aug", "sep-oct", "nov-dec");
  private static final Function<Content, WeatherChart> READER = WeatherChart::new;

  private final Map<String, String> kindsByLetter = new LinkedHashMap<>();
  private final List<List<Result>> periods = new ArrayList<>();

  /**
   * One roll's outcome.
   *
   * @param advance the boxes that the impulse marker moves after each impulse
   * @param carry what is added to the next roll
   */
  record Result(Map<String, String> zones, int advance, int carry) {}

  private WeatherChart(Content content) {
    Data table = content.get("tables/weather").allowOnly("letters", "chart");
    table.get("letters").asMap().forEach((letter, id) -> kindsByLetter.put(letter, id.asText()));
    for (String period : PERIODS) {
      periods.add(read(table.get("chart").get(period).allowOnly("zones", "advance", "carry")));
    }
  }

  static WeatherChart of(Content content) {
    return content.read(READER);
  }

  /** The ids of all kinds of weather. */
  Collection<String> kinds() {
    return kindsByLetter.values();
  }

  /** A roll beyond the chart's end reads its last column. */
  Result result(int period, int roll) {
    List<Result> results = periods.get(period);
    return results.get(Math.min(roll, results.size()) - 1);
  }

  private List<Result> read(Data period) {
    int rolls = period.get("advance").asText().strip().split("\\s+", -1).length;
    List<Result> results = new ArrayList<>();
    for (int roll = 0; roll < rolls; roll++) {
      Map<String, String> zones = new LinkedHashMap<>();
      for (Map.Entry<String, Data> zone : period.get("zones").asMap().entrySet()) {
        String letter = cell(zone.getValue(), roll, rolls).asId("weather", kindsByLetter.keySet());
        zones.put(zone.getKey(), Objects.requireNonNull(kindsByLetter.get(letter)));
      }
      int advance = cell(period.get("advance"), roll, rolls).asInt();
      int carry = cell(period.get("carry"), roll, rolls).asInt();
      if (advance < 1 || carry < 0) {
        throw period.error("'advance' is at least 1, and 'carry' at least 0.");
      }
      results.add(new Result(zones, advance, carry));
    }
    return results;
  }

  private static Data cell(Data row, int index, int expected) {
    String[] cells = row.asText().strip().split("\\s+", -1);
    if (cells.length != expected) {
      throw row.error("This row has " + cells.length + " entries, but needs " + expected + ".");
    }
    return Data.of(cells[index]).at(row.origin());
  }
}
