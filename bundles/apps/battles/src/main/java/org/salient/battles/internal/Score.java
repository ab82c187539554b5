package org.salient.battles.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.salient.api.data.Data;
import org.salient.tactics.Field;
import org.salient.tactics.Outcome;
import org.salient.tactics.Run;

/** The wins and mean losses of many battles, by the place of a side: the attacker is first. */
final class Score {
  private static final int SIDES = 2;

  private final int[] wins = new int[SIDES];
  private final long[] losses = new long[SIDES];
  private int battles;

  /** Fights a battle to its end, and counts it. */
  void add(Run run) {
    Outcome outcome = run.finish();
    List<Field.Side> sides = run.simulation().field().sides();
    for (int side = 0; side < Math.min(SIDES, sides.size()); side++) {
      wins[side] += sides.get(side).id().equals(outcome.winner()) ? 1 : 0;
      losses[side] += outcome.losses().get(side);
    }
    battles++;
  }

  BigDecimal winPercent(int side) {
    return mean(100L * wins[side]);
  }

  BigDecimal lossPercent(int side) {
    return mean(losses[side]);
  }

  private BigDecimal mean(long sum) {
    return BigDecimal.valueOf(sum).divide(BigDecimal.valueOf(battles), 1, RoundingMode.HALF_UP);
  }

  Data toData() {
    return Data.map(
        "battles", battles,
        "winPercent", List.of(winPercent(0), winPercent(1)),
        "lossPercent", List.of(lossPercent(0), lossPercent(1)));
  }

  static List<String> headings(String first) {
    return List.of(first, "Attacker wins", "Defender wins", "Attacker loses", "Defender loses");
  }

  List<String> row(String label) {
    return List.of(
        label,
        winPercent(0) + "%",
        winPercent(1) + "%",
        lossPercent(0) + "%",
        lossPercent(1) + "%");
  }
}
