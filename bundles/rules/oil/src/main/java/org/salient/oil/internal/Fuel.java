package org.salient.oil.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Unit;

/** What units burn, in twentieths of an oil. */
final class Fuel {
  static final int ONE = 20;

  private Fuel() {}

  static int cost(State state, Unit unit) {
    if (!unit.get("fuel").isBlank()) {
      return twentieths(unit.get("fuel"));
    }
    for (Data row : table(state).get("costs").asList()) {
      if (row.get("traits").asTexts().stream().allMatch(unit::has)
          && row.get("kind").asText(unit.kind().id()).equals(unit.kind().id())
          && unit.rating("turns") <= row.get("most-turns").asInt(Integer.MAX_VALUE)) {
        return twentieths(row.get("oil"));
      }
    }
    return 0;
  }

  static int usedUpAt(State state) {
    return twentieths(table(state).get("used-up-at"));
  }

  /** To the nearest whole oil, with halves rounded up. */
  static int rounded(int cost) {
    return (cost + ONE / 2) / ONE;
  }

  static String text(int cost) {
    return BigDecimal.valueOf(cost * 100L / ONE, 2).stripTrailingZeros().toPlainString();
  }

  private static int twentieths(Data oil) {
    return oil.asDecimal()
        .multiply(BigDecimal.valueOf(ONE))
        .setScale(0, RoundingMode.HALF_UP)
        .intValue();
  }

  private static Data table(State state) {
    return state.content().get("tables/oil");
  }
}
