package org.salient.words.internal;

import java.util.List;
import org.salient.api.Tally;
import org.salient.api.data.BadInputException;

/** A query's answer, as a number that a script can change. */
final class Modifier {
  /** No answer is pushed further than this, so that the rules' own sums cannot overflow. */
  private static final double LARGEST = 10_000;

  /** Other answers, such as costs and strengths, make no sense below 0. */
  private static final List<String> SIGNED = List.of("shift", "modifier", "bonus", "end-of-turn");

  private final String query;
  private final Tally<Object> tally;

  Modifier(String query, Tally<Object> tally) {
    this.query = query;
    this.tally = tally;
  }

  double value() {
    Object value = tally.value();
    if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    } else if (value instanceof Integer || value instanceof Double) {
      return ((Number) value).doubleValue();
    }
    throw new BadInputException("The answer to '" + query + "' is neither a number nor a truth.");
  }

  /** A whole number stays whole: a half is rounded up. */
  void set(double number, String label) {
    double least = SIGNED.stream().anyMatch(query::endsWith) ? -LARGEST : Math.min(0, value());
    double bounded = Math.max(least, Math.min(Math.max(LARGEST, value()), number));
    Object changed = bounded;
    if (tally.value() instanceof Boolean) {
      changed = number != 0;
    } else if (tally.value() instanceof Integer) {
      changed = (int) Math.round(bounded);
    }
    if (!changed.equals(tally.value())) {
      tally.set(changed, label);
    }
  }
}
