package org.salient.tournament.internal.plan;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.salient.api.data.Data;
import org.salient.model.Phrases;

/**
 * What an AI may use in one match.
 *
 * @param decision the longest that it may think about one decision
 * @param clock the longest that it may think in all
 * @param megabytes the heap of the worker
 */
public record Limits(Duration decision, Duration clock, int megabytes) {
  public static final Limits USUAL = new Limits(Duration.ofSeconds(30), Duration.ofHours(1), 1024);

  /** The engine sets an AI aside after a minute, and a game in which it did would not repeat. */
  private static final Duration LONGEST_DECISION = Duration.ofSeconds(55);

  private static final int LEAST_MEGABYTES = 128;
  private static final int KILO = 1024;
  private static final Pattern AMOUNT = Pattern.compile("(\\d{1,6}) ?([a-z]+)");
  private static final List<Unit> TIMES =
      List.of(
          new Unit("s|secs?|seconds?", 1),
          new Unit("m|mins?|minutes?", 60),
          new Unit("h|hours?", 3600),
          new Unit("d|days?", 86_400),
          new Unit("w|weeks?", 604_800));
  private static final List<Unit> SIZES = List.of(new Unit("mi?b?", 1), new Unit("gi?b?", KILO));

  private record Unit(String spelling, long size) {}

  static Limits of(Data typed) {
    Data data = Plan.keys(typed, "decision", "clock", "memory");
    Duration decision = duration(data.get("decision"), USUAL.decision);
    if (decision.compareTo(LONGEST_DECISION) > 0) {
      throw data.get("decision").error("A decision can be given 55 seconds at most.");
    }
    Data memory = data.get("memory");
    long megabytes = memory.isBlank() ? USUAL.megabytes : amount(memory, SIZES, "512 MB or 2 GB");
    if (megabytes < LEAST_MEGABYTES) {
      throw memory.error("A worker needs at least " + LEAST_MEGABYTES + " MB.");
    }
    return new Limits(decision, duration(data.get("clock"), USUAL.clock), (int) megabytes);
  }

  static Duration duration(Data typed, Duration fallback) {
    return typed.isBlank()
        ? fallback
        : Duration.ofSeconds(amount(typed, TIMES, "30 s, 10 min, 2 hours or 14 days"));
  }

  private static long amount(Data typed, List<Unit> units, String examples) {
    Matcher parts = AMOUNT.matcher(typed.asText().strip().toLowerCase(Locale.ROOT));
    if (parts.matches()) {
      for (Unit unit : units) {
        if (parts.group(2).matches(unit.spelling) && Long.parseLong(parts.group(1)) > 0) {
          return Long.parseLong(parts.group(1)) * unit.size;
        }
      }
    }
    throw typed.error(
        "Expected a whole number and a unit, such as %s, but found %s.".formatted(examples, typed));
  }

  /** A time in its largest whole unit, as {@link #duration} reads it. */
  public static String words(Duration time) {
    long seconds = time.toSeconds();
    int unit = TIMES.size() - 1;
    while (seconds % TIMES.get(unit).size != 0) {
      unit--;
    }
    String name = List.of("second", "minute", "hour", "day", "week").get(unit);
    return Phrases.count((int) (seconds / TIMES.get(unit).size), name);
  }

  Data toData() {
    return Data.map(
        "decision", words(decision), "clock", words(clock), "memory", megabytes + " MB");
  }
}
