package org.salient.model;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.salient.model.map.SeaArea;

/** Bits of sentences for prompts, refusals and the log, so that every rule writes them alike. */
public final class Phrases {
  private Phrases() {}

  /** "A", "A and B" or "A, B and C". */
  public static String series(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** "1 attack" or "2 attacks", for a noun with a regular plural. */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** A sea area in a sentence: "the Bay of Biscay", but "Cape St Vincent". */
  public static String sea(SeaArea area) {
    boolean bare = area.name().startsWith("Cape ") && !area.name().endsWith("Basin");
    return bare ? area.name() : "the " + area.name();
  }

  /** What a prompt says of an action limit, as " (2 attacks left)"; nothing if there is none. */
  public static String left(int left, String noun) {
    return left == Impulse.UNLIMITED ? "" : " (" + count(left, noun) + " left)";
  }

  /** "+2", "0" or "-1". */
  public static String signed(int number) {
    return number > 0 ? "+" + number : Integer.toString(number);
  }

  /** A number with at most two decimals, and no zeros at their end. */
  public static String number(double value) {
    return BigDecimal.valueOf(value)
        .setScale(2, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
