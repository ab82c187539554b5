package org.salient.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.FormatVersion;
import org.salient.model.CombatReport;

/**
 * A combat report as it is found in a message, after quoting, wrapping and encoding. The codes mark
 * its lines, so it does not matter where the message breaks them.
 *
 * @param row the line of the message on which it starts, from 1
 * @param lines those between the header and the footer, the checksum included
 */
record PastedReport(int row, List<Line> lines) {
  private static final FormatVersion FORMAT = new FormatVersion(1);

  /** The header of any version. */
  private static final Pattern HEADER =
      Pattern.compile(
          spaced(CombatReport.HEADER.replaceAll("\\d+$", "")).pattern() + "\\s*+(\\d{1,9})",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern FOOTER = spaced(CombatReport.FOOTER);
  private static final Pattern CODE = Pattern.compile("\\[\\s*+((?:\\p{XDigit}\\s*+){4})]");

  /** Quote marks, with or without a name before them. A report holds none of its own. */
  private static final Pattern QUOTES = Pattern.compile("(?m)^[ >|]*+(?:\\p{L}{1,12}>|[#}] )|[>|]");

  private static final Pattern SOFT_BREAK = Pattern.compile("(?m)= *+$");
  private static final Pattern BLANKS =
      Pattern.compile("=20|=09|=0D|=C2=A0|=A0|&nbsp;|<br ?/?>|\\e\\[[0-9;]*+m|[\\h\\u200B]");
  private static final int MOST_LINES = 500;

  /**
   * A line and the code that stood before it.
   *
   * @param code empty if there was none
   */
  record Line(int row, String code, String text, String essence) {
    Line(int row, String code, String text) {
      this(row, code, text, CombatReport.essence(text));
    }

    boolean isIntact() {
      return code.equals(CombatReport.code(text));
    }

    boolean isNamed(String name) {
      return essence.startsWith(label(name));
    }
  }

  private static Pattern spaced(String words) {
    return Pattern.compile(
        words
            .replace(" ", "")
            .chars()
            .mapToObj(Character::toString)
            .collect(Collectors.joining("\\s*+")),
        Pattern.CASE_INSENSITIVE);
  }

  /** Every report in a message. */
  static List<PastedReport> findAll(String source, String message) {
    String text =
        message.replace("\r\n", "\n").replace("&gt;", ">").replace("&#39;", "'").replace('’', '\'');
    text = BLANKS.matcher(text).replaceAll(" ");
    text = QUOTES.matcher(SOFT_BREAK.matcher(text).replaceAll("")).replaceAll(" ");
    List<MatchResult> headers = HEADER.matcher(text).results().toList();
    List<PastedReport> reports = new ArrayList<>();
    int row = 1 + breaks(headers.isEmpty() ? "" : text.substring(0, headers.get(0).start()));
    for (int i = 0; i < headers.size(); i++) {
      MatchResult header = headers.get(i);
      FORMAT.check(source + ": The report at line " + row, Data.of(header.group(1)));
      int end = i + 1 < headers.size() ? headers.get(i + 1).start() : text.length();
      String body = text.substring(header.end(), end);
      Matcher footer = FOOTER.matcher(body);
      int bodyRow = row + breaks(header.group());
      reports.add(
          new PastedReport(
              row, split(footer.find() ? body.substring(0, footer.start()) : body, bodyRow)));
      row = bodyRow + breaks(body);
    }
    return reports;
  }

  private static List<Line> split(String body, int firstRow) {
    List<Line> lines = new ArrayList<>();
    Matcher next = CODE.matcher(body);
    String code = "";
    int row = firstRow;
    int from = 0;
    boolean more = true;
    while (more) {
      more = next.find();
      String text = body.substring(from, more ? next.start() : body.length());
      if (!text.isBlank() || !code.isEmpty()) {
        lines.add(new Line(row, code, text.strip().replaceAll("\\s+", " ")));
      }
      if (lines.size() > MOST_LINES) {
        throw new BadInputException(
            "The report at line " + firstRow + " has more than " + MOST_LINES + " lines.");
      } else if (more) {
        row += breaks(text) + breaks(next.group());
        code = next.group(1).replaceAll("\\s", "").toLowerCase(Locale.ROOT);
        from = next.end();
      }
    }
    return lines;
  }

  private static int breaks(String text) {
    return (int) text.chars().filter(c -> c == '\n').count();
  }

  /** The first line of a name. */
  Optional<Line> line(String name) {
    String label = label(name);
    return lines.stream().filter(it -> it.essence.startsWith(label)).findFirst();
  }

  private static String label(String name) {
    return CombatReport.essence(name) + ":";
  }

  /** The lines that the checksum covers. */
  List<Line> body() {
    return lines.stream().filter(it -> !it.isNamed(CombatReport.CHECKSUM)).toList();
  }

  /**
   * What a line says, in lower case and without spaces.
   *
   * @throws BadInputException if there is no such line
   */
  String value(String name) {
    String text =
        line(name)
            .orElseThrow(() -> new BadInputException("The line '" + name + "' is missing."))
            .text();
    return CombatReport.essence(text.substring(text.indexOf(':') + 1));
  }

  /** What a line says, as it is written. */
  String words(String name) {
    return line(name).map(it -> it.text().substring(it.text().indexOf(':') + 1).strip()).orElse("");
  }
}
