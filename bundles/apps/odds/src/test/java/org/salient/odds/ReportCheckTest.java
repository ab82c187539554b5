package org.salient.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.salient.model.CombatReport;

class ReportCheckTest {
  private static final ArmySet SET = ArmySet.standard();
  private static final CombatReport WARLORDS =
      new Battle(
              SET,
              new Battle.Setting(
                  "2xheavy-infantry,7,hero:6+1", "3,bat@boat,3", true, "", "city", "", ""))
          .report();
  private static final CombatReport WAR =
      CombatReport.under("war")
          .with("Combat", "Kraków's garrison [reserve] > all")
          .with("Outcome 1", "5/10, Unharmed")
          .with("Outcome 2", "5/10, Spent")
          .with("Official outcome", "1, Unharmed");

  private static List<String> faults(String message) {
    return ReportCheck.of("mail", message, SET).get(0).faults();
  }

  /** A forgery with fresh codes and a fresh checksum. */
  private static String forged(CombatReport report, String from, String to) {
    CombatReport forged = CombatReport.under(report.lines().get(0).split(": ")[1]);
    for (String line : report.lines().subList(1, report.lines().size())) {
      String[] parts = line.replace(from, to).split(": ", 2);
      forged = forged.with(parts[0], parts[1]);
    }
    return forged.text();
  }

  private static String quoted(String text, String mark) {
    return text.replaceAll("(?m)^", mark);
  }

  static Stream<UnaryOperator<String>> mailers() {
    return Stream.of(
        text -> text,
        text ->
            "On Friday, Ann wrote:\r\n" + quoted(text, "> > ").replace("\n", "\r\n") + "\r\nBye",
        text -> quoted(text, " Ann> "),
        text -> quoted(text, "| "),
        text -> quoted(text, "\u001b[32m> "),
        text -> quoted(text, "&gt;&nbsp;").replace("\n", "<br>\n"),
        text -> quoted(text.replaceAll("(.{20,}?) ", "$1\n"), ">"),
        text -> quoted(text.replaceAll("(.{17})", "$1\n"), ">> "),
        text -> quoted(text, "> ").replace('\n', ' '),
        text -> text.replaceAll("(.{30})", "$1=\n").replace(" \n", "=20\n"),
        text -> text.replace("\n", "\n\n").replace(' ', '\u00a0').toUpperCase(Locale.ROOT));
  }

  @ParameterizedTest
  @MethodSource("mailers")
  void mailDoesNoHarmAndHidesNoChange(UnaryOperator<String> mailer) {
    assertThat(faults(mailer.apply(WARLORDS.text()))).isEmpty();
    assertThat(faults(mailer.apply(WAR.text()))).isEmpty();
    assertThat(faults(mailer.apply(WARLORDS.text().replace("Die: 24", "Die: 20"))))
        .first()
        .asString()
        .containsIgnoringCase("Die: 20");
  }

  @Test
  void everyChangedDigitIsTracedToItsLine() {
    String text = WARLORDS.text();
    for (int i = text.indexOf('\n'); i < text.length(); i++) {
      if (Character.isDigit(text.charAt(i))) {
        String changed =
            text.substring(0, i) + (text.charAt(i) == '1' ? 2 : 1) + text.substring(i + 1);
        assertThat(faults(changed))
            .first()
            .asString()
            .startsWith("Line " + text.substring(0, i + 1).lines().count() + " was altered");
      }
    }
  }

  @Test
  void missingLinesAreNamed() {
    assertThat(faults(WARLORDS.text().replaceAll(".*Defender 2.*\n", "")))
        .anyMatch(it -> it.contains("Defender 2") && it.endsWith("is missing."));
    assertThat(faults(WAR.text().replaceAll(".*Combat.*\n", "")))
        .singleElement()
        .asString()
        .contains("checksum does not fit");
    assertThat(faults(WAR.text().replaceAll("(?s).{7}Checksum.*", "")))
        .singleElement()
        .asString()
        .contains("cut short");
  }

  @Test
  void aForgeryWithFreshCodesIsRecomputed() {
    assertThat(faults(forged(WARLORDS, "Winner: attacker", "Winner: defender")))
        .singleElement()
        .asString()
        .endsWith("the inputs give 'Winner: attacker'.");
    assertThat(faults(forged(WAR, "1, Unharmed", "2, Spent")))
        .singleElement()
        .asString()
        .endsWith("the inputs give 'Official outcome: 1, Unharmed'.");
    assertThat(faults(forged(WAR, "5/10, Spent", "6/10, Spent")))
        .singleElement()
        .asString()
        .contains("do not add up");
  }

  @Test
  void onlyTheJournalShowsThatACombatWasNeverFought() {
    List<ReportCheck> checks =
        ReportCheck.of("mail", WAR.text() + "\nand\n" + forged(WAR, "garrison", "army"), SET);
    assertThat(checks).hasSize(2).allMatch(it -> it.faults().isEmpty());
    checks.forEach(it -> it.requireAmong(List.of(WAR.text())));
    assertThat(checks)
        .extracting(ReportCheck::verdict)
        .containsExactly(
            "The report at line 1 is sound. Its official outcome is 1, Unharmed.",
            "The report at line 10 was altered.");
  }

  @Test
  void aReportOfALaterFormatIsRefusedAsSuch() {
    assertThatThrownBy(() -> faults(WAR.text().replace("FORMAT 1", "FORMAT 12")))
        .hasMessageContainingAll("mail: ", "later release (format 12");
  }

  @Test
  void aMessageWithoutAReportIsBadInput() {
    assertThatThrownBy(() -> faults("I won."))
        .hasMessageStartingWith("mail: There is no combat report");
  }
}
