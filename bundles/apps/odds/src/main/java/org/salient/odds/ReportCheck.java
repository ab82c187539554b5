package org.salient.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.salient.api.Distribution;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.model.CombatReport;
import org.salient.odds.PastedReport.Line;

/**
 * The check of one pasted combat report. The codes show careless changes. Anyone can work them out,
 * so the result is also recomputed from the inputs.
 */
public final class ReportCheck {
  /** The most characters in a message. */
  public static final int LONGEST_MESSAGE = 2_000_000;

  private static final String WAR = "war";
  private static final String OFFICIAL = "Official outcome";
  private static final Pattern OUTCOME = Pattern.compile("(\\d{1,18})/(\\d{1,18}),.*");
  private static final int MOST_REPORTS = 1000;
  private static final int LONGEST_QUOTE = 200;

  private final PastedReport report;
  private final List<String> faults = new ArrayList<>();

  private ReportCheck(PastedReport report, ArmySet set) {
    this.report = report;
    List<Line> broken = report.lines().stream().filter(it -> !it.isIntact()).toList();
    broken.forEach(
        line -> faults.add("Line " + line.row() + " was altered: " + quote(line.text()) + "."));
    if (report.line(CombatReport.CHECKSUM).isEmpty()) {
      faults.add("The checksum is missing: the report was cut short.");
    } else if (broken.isEmpty() && !report.value(CombatReport.CHECKSUM).equals(checksum())) {
      faults.add("The checksum does not fit: lines were added, removed, moved or rewritten.");
    }
    if (faults.isEmpty()) {
      requireArmySet(set);
    }
    try {
      String system = report.value(CombatReport.SYSTEM);
      switch (system) {
        case Battle.SYSTEM -> compareWith(Battle.of(set, report).report().lines());
        case WAR -> checkMedian();
        default -> faults.add("There is no system of combat called " + quote(system) + ".");
      }
    } catch (BadInputException unreadable) {
      faults.add("It cannot be recomputed. " + unreadable.getMessage());
    }
  }

  /**
   * Checks every report in a message.
   *
   * @param source what errors call the message
   * @throws BadInputException if there is none, or one needs another army set
   */
  public static List<ReportCheck> of(String source, String message, ArmySet set) {
    if (message.length() > LONGEST_MESSAGE) {
      throw new BadInputException(
          source + ": A message may have " + LONGEST_MESSAGE + " characters.");
    }
    List<PastedReport> reports = PastedReport.findAll(source, message);
    if (reports.isEmpty()) {
      throw new BadInputException(
          "%s: There is no combat report here. Paste all of it, from '%s' to '%s'."
              .formatted(source, CombatReport.HEADER, CombatReport.FOOTER));
    } else if (reports.size() > MOST_REPORTS) {
      throw new BadInputException(source + ": A message may hold " + MOST_REPORTS + " reports.");
    }
    return reports.stream().map(report -> new ReportCheck(report, set)).toList();
  }

  private void requireArmySet(ArmySet set) {
    String ours =
        CombatReport.under(Battle.SYSTEM).with(Battle.ARMY_SET, set.label()).lines().get(1);
    if (report.line(Battle.ARMY_SET).filter(it -> !same(it.text(), ours)).isPresent()) {
      throw new BadInputException(
          "The report at line %d was made with the army set %s, not '%s'. Check it with 'salient odds check --armies FILE'."
              .formatted(report.row(), quote(report.words(Battle.ARMY_SET)), set.label()));
    }
  }

  private String checksum() {
    return CombatReport.checksum(report.body().stream().map(Line::text).toList());
  }

  private void compareWith(List<String> expected) {
    List<Line> unexplained = new ArrayList<>(report.body());
    for (String right : expected) {
      String name = right.substring(0, right.indexOf(':'));
      Optional<Line> found = report.line(name);
      found.ifPresent(unexplained::remove);
      if (found.isEmpty()) {
        faults.add("The line " + quote(right) + " is missing.");
      } else if (!same(found.get().text(), right)) {
        disagree(found.get(), right);
      }
    }
    unexplained.stream()
        .filter(Line::isIntact)
        .forEach(
            line ->
                faults.add("Line " + line.row() + " does not belong: " + quote(line.text()) + "."));
  }

  private void disagree(Line line, String right) {
    faults.add(
        "Line %d says %s, but the inputs give %s."
            .formatted(line.row(), quote(line.text()), quote(right)));
  }

  private void checkMedian() {
    List<Distribution.Weighted<Integer>> outcomes = new ArrayList<>();
    long total = 0;
    long sum = 0;
    for (int number = 1; number == 1 || report.line("Outcome " + number).isPresent(); number++) {
      Matcher parts = OUTCOME.matcher(report.value("Outcome " + number));
      long weight = parts.matches() ? Long.parseLong(parts.group(1)) : 0;
      if (weight == 0 || (number > 1 && total != Long.parseLong(parts.group(2)))) {
        throw new BadInputException(
            "Outcome " + number + " has no chance out of the common total.");
      }
      total = Long.parseLong(parts.group(2));
      sum += weight;
      if (sum > total) {
        break;
      }
      outcomes.add(new Distribution.Weighted<>(number, weight));
    }
    if (sum != total) {
      throw new BadInputException("The chances of the outcomes do not add up to 1.");
    }
    int median = Distribution.of(outcomes).median();
    String words = report.words("Outcome " + median);
    String right = OFFICIAL + ": " + median + words.substring(words.indexOf(','));
    if (!same(OFFICIAL + ":" + report.value(OFFICIAL), right)) {
      disagree(report.line(OFFICIAL).orElseThrow(), right);
    }
  }

  /** Also requires a report of the war to be among those that a game has logged. */
  public void requireAmong(List<String> logged) {
    if (!same(report.words(CombatReport.SYSTEM), WAR)) {
      return;
    }
    String sum = checksum();
    if (logged.stream().noneMatch(it -> it.contains(CombatReport.CHECKSUM + ": " + sum))) {
      faults.add("The game's journal has no such report.");
    }
  }

  private static boolean same(String one, String other) {
    return CombatReport.essence(one).equals(CombatReport.essence(other));
  }

  private static String quote(String text) {
    return "'"
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "'";
  }

  /** What is wrong, in sentences. A sound report has none. */
  public List<String> faults() {
    return List.copyOf(faults);
  }

  /** Where the report is, and whether it holds. */
  public String verdict() {
    String where = "The report at line " + report.row();
    if (!faults.isEmpty()) {
      return where + " was altered.";
    }
    return report.line(OFFICIAL).isPresent()
        ? where + " is sound. Its official outcome is " + report.words(OFFICIAL) + "."
        : where + " is sound. The " + report.words("Winner") + " wins.";
  }

  /** The result for scripts and for the browser. */
  public Data json() {
    return Data.map(
        "line", report.row(), "sound", faults.isEmpty(), "verdict", verdict(), "faults", faults);
  }
}
