package org.salient.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A combat report that survives e-mail and that {@code salient odds check} can check: a header,
 * lines of {@code Name: value}, and a checksum. Each line starts with a code of its own, so that a
 * checker can tell which was altered. Spacing and letter case count for nothing. Immutable.
 */
public final class CombatReport {
  public static final String HEADER = "SALIENT COMBAT REPORT, FORMAT 1";
  public static final String FOOTER = "END OF REPORT";

  /** The name of the last line, which covers all the others. */
  public static final String CHECKSUM = "Checksum";

  /** The name of the first line, which tells a checker how to recompute the rest. */
  public static final String SYSTEM = "System";

  private static final int CODE_DIGITS = 4;
  private static final int CHECKSUM_DIGITS = 20;
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
  private static final Pattern SPACE = Pattern.compile("\\s+");

  /** What mail programs add or change, and the brackets of a line's code. */
  private static final Pattern FRAGILE = Pattern.compile("[^ -~]|[\\[\\]<>|=&]");

  private final List<String> lines;

  private CombatReport(List<String> lines) {
    this.lines = List.copyOf(lines);
  }

  /** Starts a report under a system of combat. */
  public static CombatReport under(String system) {
    return new CombatReport(List.of()).with(SYSTEM, system);
  }

  /** This report with one more line, in plain ASCII. */
  public CombatReport with(String name, Object value) {
    String line = Normalizer.normalize(name + ": " + value, Normalizer.Form.NFKD);
    List<String> more = new ArrayList<>(lines);
    more.add(FRAGILE.matcher(ACCENTS.matcher(line).replaceAll("")).replaceAll("?"));
    return new CombatReport(more);
  }

  /** The lines without their codes, and without the checksum. */
  public List<String> lines() {
    return lines;
  }

  /** The whole report. */
  public String text() {
    return with(CHECKSUM, checksum(lines)).lines.stream()
        .map(line -> "[" + code(line) + "] " + line)
        .collect(Collectors.joining("\n", HEADER + "\n", "\n" + FOOTER));
  }

  /** What counts of a line. */
  public static String essence(String line) {
    return SPACE.matcher(line).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** The code that stands before a line. */
  public static String code(String line) {
    return checksum(List.of(line)).substring(0, CODE_DIGITS);
  }

  /** The start of the SHA-256 of the lines' essences, joined by line feeds. */
  public static String checksum(List<String> lines) {
    String all = lines.stream().map(CombatReport::essence).collect(Collectors.joining("\n"));
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(all.getBytes(UTF_8));
      return HexFormat.of().formatHex(hash).substring(0, CHECKSUM_DIGITS);
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException("Every JVM has SHA-256", impossible);
    }
  }
}
