package org.salient.tournament.internal.results;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.salient.api.data.Data;

/** The results as tables for a spreadsheet. */
final class Csv {
  /** Without it, Excel reads UTF-8 as the local code page. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@\\-＝＋＠－]|[\t\r]");

  /** Text that a spreadsheet would turn into a number, and round. A state hash can be such. */
  private static final Pattern NUMBER = Pattern.compile("\\d+([eE]\\d+)?");

  private Csv() {}

  static String standings(Data results) {
    return table(
        results.get("standings").asList().stream()
            .map(row -> row.merge(row.get("rating")).with("rating", row.get("rating").get("value")))
            .toList(),
        "rank name ai points played wins draws losses forfeits byes opposition margin rating low high");
  }

  static String matches(Data results) {
    return table(
        results.get("matches").asList(),
        "id round scenario seed axis allies winner winnerName ending margin turnsPlayed stateHash save note");
  }

  static String crossTable(Data results) {
    List<Data> names =
        results.get("standings").asList().stream().map(it -> it.get("name")).toList();
    StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK);
    csv.append(line(Stream.concat(Stream.of(Data.of("name")), names.stream())));
    for (int row = 0; row < names.size(); row++) {
      Stream<Data> points =
          results.get("crossTable").get(row).asList().stream()
              .map(duel -> duel.get("played").asInt() == 0 ? Data.NULL : duel.get("points"));
      csv.append(line(Stream.concat(Stream.of(names.get(row)), points)));
    }
    return csv.toString();
  }

  private static String table(List<Data> rows, String headings) {
    List<String> keys = List.of(headings.split(" "));
    StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK + String.join(",", keys) + "\r\n");
    rows.forEach(row -> csv.append(line(keys.stream().map(row::get))));
    return csv.toString();
  }

  private static String line(Stream<Data> cells) {
    return cells.map(Csv::cell).collect(Collectors.joining(",", "", "\r\n"));
  }

  /** Text is quoted, and gets an apostrophe where a spreadsheet would not leave it as text. */
  static String cell(Data value) {
    if (value.kind() != Data.Kind.TEXT) {
      return value.asText("");
    }
    String text = value.asText();
    boolean risky = FORMULA.matcher(text).lookingAt() || NUMBER.matcher(text).matches();
    // Where the separator is a semicolon, a cell may be cut there in spite of its quotes.
    String whole = text.replaceAll(";(?=[\\s\"]*[=+@-])", ";'");
    return '"' + (risky ? "'" : "") + whole.replace("\"", "\"\"") + '"';
  }
}
