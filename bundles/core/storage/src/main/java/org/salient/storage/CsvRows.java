package org.salient.storage;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Origin;

/** Finds a table's separator, and splits it into rows without the blank ones and the comments. */
final class CsvRows {
  private static final Pattern PREAMBLE =
      Pattern.compile("(?i)\"?sep=(.)\"?[,; \t]*\n|(?:#(?![,;\t]).*| *)\n");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
  private static final int SAMPLE_CHARACTERS = 8192;

  /** One row, with its cells trimmed. */
  record Row(Origin origin, List<String> cells) {
    /** The number of cells up to the last that is filled. */
    int width() {
      int width = cells.size();
      while (width > 0 && cells.get(width - 1).isEmpty()) {
        width--;
      }
      return width;
    }

    boolean isComment() {
      return cells.get(0).startsWith("# ") || (cells.get(0).equals("#") && width() == 1);
    }
  }

  private CsvRows() {}

  static List<Row> split(String file, String text) {
    int start = 0;
    int line = 1;
    String declared = null;
    Matcher preamble = PREAMBLE.matcher(text);
    while (preamble.region(start, text.length()).lookingAt()) {
      declared = preamble.group(1) == null ? declared : preamble.group(1);
      start = preamble.end();
      line++;
    }
    String table = text.substring(start);
    char separator = declared == null ? guessSeparator(table) : declared.charAt(0);
    return split(new Origin(file, line), table, separator);
  }

  private static List<Row> split(Origin start, String table, char separator) {
    List<Row> rows = new ArrayList<>();
    Origin origin = start;
    // Trimming lets a quoted cell follow padding, but it would swallow tabs that separate.
    CsvFactory factory = new CsvFactory();
    factory.configure(CsvParser.Feature.TRIM_SPACES, separator != '\t');
    try (CsvParser parser = factory.createParser(table)) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      long values = 0;
      while (parser.nextToken() == JsonToken.START_ARRAY) {
        Row row = new Row(origin, new ArrayList<>());
        int nextLine = origin.line() + 1;
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
          Limits.checkShape(origin, 0, ++values);
          nextLine += count(parser.getText(), '\n');
          row.cells.add(Texts.trim(parser.getText()));
        }
        if (row.width() > 0 && !row.isComment()) {
          rows.add(row);
        }
        origin = new Origin(origin.file(), nextLine);
      }
    } catch (IOException quoting) {
      throw new BadInputException(
          origin, "A quotation mark is not closed, or text follows it. Write \"\" for one inside.");
    }
    return rows;
  }

  /** The separator that splits the most lines into the same number of cells. */
  private static char guessSeparator(String table) {
    String sample = table.substring(0, Math.min(table.length(), SAMPLE_CHARACTERS));
    List<String> lines =
        QUOTED.matcher(sample).replaceAll("").lines().filter(l -> !l.startsWith("# ")).toList();
    char best = ',';
    long bestScore = 0;
    for (char separator : SEPARATORS) {
      Map<Integer, Integer> linesByCount = new HashMap<>();
      for (String line : lines) {
        int count = count(line, separator);
        long score = (long) linesByCount.merge(count, 1, Integer::sum) * SAMPLE_CHARACTERS + count;
        if (count > 0 && score > bestScore) {
          best = separator;
          bestScore = score;
        }
      }
    }
    return best;
  }

  private static int count(String text, char wanted) {
    int count = 0;
    for (int at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
      count++;
    }
    return count;
  }
}
