package org.salient.air.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.salient.api.State;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.model.air.AirResult;

/** The content document {@code tables/air}, checked. */
record AirTables(
    Capacity bases,
    Map<String, Integer> weather,
    Map<String, Integer> cover,
    List<Integer> seaBoxes,
    Gunnery gunnery,
    Barrages flak,
    Bombs bombs) {
  private static final Function<Content, AirTables> READER = AirTables::read;
  private static final Pattern DAMAGE = Pattern.compile("(\\d{1,2})(\\*{0,3})");
  private static final int MOST_DICE = 10;

  record Capacity(
      int city, int majorPort, int minorPort, int open, Map<String, Integer> terrain, int hq) {}

  record Gunnery(int maxModifier, int rounds, Map<String, Integer> lowest) {
    AirResult result(int total) {
      AirResult reached = AirResult.CLEARED;
      for (AirResult result : AirResult.values()) {
        if (total >= lowest.getOrDefault(result.id(), Integer.MAX_VALUE)) {
          reached = result;
        }
      }
      return reached;
    }
  }

  record Barrages(int destroy, int abort, List<Integer> crowds, int factory, List<Dice> columns) {}

  /** So many dice, of which the best or the worst are kept. */
  record Dice(int factors, int count, int kept, boolean best) {}

  record Bombs(int unopposed, List<Load> columns) {}

  record Load(int factors, List<Damage> rolls) {}

  record Damage(int points, int stars) {}

  static AirTables of(State state) {
    return state.content().read(READER);
  }

  private static AirTables read(Content content) {
    Data all = content.get("tables/air");
    all.allowOnly(
        "bases", "weather", "cover", "sea-boxes", "air-to-air", "anti-air", "strategic-bombing");
    Data bombs = all.get("strategic-bombing").allowOnly("unopposed", "columns");
    return new AirTables(
        readCapacity(all.get("bases")),
        numbers(all.get("weather")),
        numbers(all.get("cover")),
        all.get("sea-boxes").asList().stream().map(cell -> atLeast(0, cell)).toList(),
        readGunnery(all.get("air-to-air")),
        readBarrages(all.get("anti-air")),
        new Bombs(atLeast(0, bombs.get("unopposed")), columns(bombs, AirTables::readLoad)));
  }

  private static Capacity readCapacity(Data row) {
    row.allowOnly("city", "major-port", "minor-port", "open", "terrain", "hq");
    return new Capacity(
        atLeast(0, row.get("city")),
        atLeast(0, row.get("major-port")),
        atLeast(0, row.get("minor-port")),
        atLeast(0, row.get("open")),
        numbers(row.get("terrain")),
        atLeast(0, row.get("hq")));
  }

  private static Gunnery readGunnery(Data row) {
    row.allowOnly("max-modifier", "rounds", "results");
    Data results = row.get("results");
    results.allowOnly(
        Arrays.stream(AirResult.values()).skip(1).map(AirResult::id).toArray(String[]::new));
    return new Gunnery(
        atLeast(0, row.get("max-modifier")), atLeast(1, row.get("rounds")), numbers(results));
  }

  private static Barrages readBarrages(Data row) {
    row.allowOnly("destroy", "abort", "crowds", "factory", "columns");
    return new Barrages(
        atLeast(1, row.get("destroy")),
        atLeast(1, row.get("abort")),
        row.get("crowds").asList().stream().map(cell -> atLeast(1, cell)).toList(),
        atLeast(0, row.get("factory")),
        columns(row, AirTables::readDice));
  }

  private static Dice readDice(Data row) {
    row.allowOnly("factors", "dice", "best", "worst");
    int count = atLeast(1, row.get("dice"));
    int kept = atLeast(1, row.get(row.has("best") ? "best" : "worst"));
    if (count > MOST_DICE || kept > count) {
      throw row.error(
          "Flak rolls at most " + MOST_DICE + " dice, and keeps no more than it rolls.");
    }
    return new Dice(row.get("factors").asInt(), count, kept, row.has("best"));
  }

  private static Load readLoad(Data row) {
    Data rolls = row.allowOnly("factors", "rolls").get("rolls");
    List<Damage> cells = new ArrayList<>();
    for (String cell : rolls.asText().strip().split("\\s+", -1)) {
      Matcher parts = DAMAGE.matcher(cell);
      if (!parts.matches()) {
        throw rolls.error("'" + cell + "' is no bombing result. Write points and stars, as 3*.");
      }
      cells.add(new Damage(Integer.parseInt(parts.group(1)), parts.group(2).length()));
    }
    return new Load(row.get("factors").asInt(), List.copyOf(cells));
  }

  private static <T> List<T> columns(Data table, Function<Data, T> reader) {
    List<Data> rows = table.get("columns").asList();
    if (rows.isEmpty()) {
      throw table.error("This table needs a column.");
    }
    int factors = 0;
    for (Data row : rows) {
      factors = atLeast(factors + 1, row.get("factors"));
    }
    return rows.stream().map(reader).toList();
  }

  private static Map<String, Integer> numbers(Data table) {
    Map<String, Integer> numbers = new HashMap<>();
    table.asMap().forEach((id, cell) -> numbers.put(id, atLeast(0, cell)));
    return Map.copyOf(numbers);
  }

  private static int atLeast(int least, Data cell) {
    if (cell.asInt() < least) {
      throw cell.error("This must be at least " + least + ", not " + cell + ".");
    }
    return cell.asInt();
  }
}
