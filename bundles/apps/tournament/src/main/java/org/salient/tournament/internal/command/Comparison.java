package org.salient.tournament.internal.command;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.salient.api.data.Data;
import org.salient.tournament.internal.table.Match;
import org.salient.tournament.internal.table.Outcome;

/**
 * What a rule does to the Axis's margin, from pairs of games that differ only in that rule. The
 * interval is Student's, on the differences within the pairs.
 */
record Comparison(List<Pair> pairs) {
  /** The 97.5th percentile of t, by degrees of freedom from 1. A series takes over after these. */
  private static final List<Double> T = List.of(12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365);

  /** One seed, played without the rule and with it. */
  record Pair(long seed, Outcome without, Outcome with) {
    int shift() {
      return with.margin(Match.AXIS) - without.margin(Match.AXIS);
    }

    boolean isSameGame() {
      return with.position().get("stateHash").equals(without.position().get("stateHash"));
    }

    Data toData() {
      return Data.map("seed", seed, "without", game(without), "with", game(with));
    }

    private static Data game(Outcome outcome) {
      return Data.map(
          "winner", outcome.winner(),
          "margin", outcome.margin(Match.AXIS),
          "stateHash", outcome.position().get("stateHash"));
    }
  }

  double shift() {
    return pairs.stream().mapToInt(Pair::shift).average().orElse(0);
  }

  /** Half the width of the 95% interval. It needs two pairs. */
  double error() {
    int freedom = pairs.size() - 1;
    double mean = shift();
    double squares = pairs.stream().mapToDouble(pair -> Math.pow(pair.shift() - mean, 2)).sum();
    double t =
        freedom <= T.size() ? T.get(freedom - 1) : 1.96 + 2.372 / freedom + 3.2 / freedom / freedom;
    return t * Math.sqrt(squares / freedom / pairs.size());
  }

  /** The side that the rule helps, if chance is an unlikely explanation. */
  Optional<String> favours() {
    return Math.abs(shift()) > error()
        ? Optional.of(shift() > 0 ? Match.AXIS : Match.ALLIES)
        : Optional.empty();
  }

  String verdict() {
    if (pairs.stream().allMatch(Pair::isSameGame)) {
      return "Every game ended in the same position, so the rule seems never to have come into play.";
    }
    return favours()
        .map(side -> "The rule favours the " + (side.equals(Match.AXIS) ? "Axis." : "Allies."))
        .orElse(
            error() == 0
                ? "The rule changed no game's margin."
                : "The shift could be chance. Four times the seeds would halve the interval.");
  }

  /** The wins and the mean margin of one arm. */
  Data arm(Function<Pair, Outcome> arm) {
    List<Outcome> outcomes = pairs.stream().map(arm).toList();
    Data json = Data.EMPTY_MAP;
    for (String winner : List.of(Match.AXIS, Match.DRAW, Match.ALLIES)) {
      json = json.with(winner, outcomes.stream().filter(it -> it.winner().equals(winner)).count());
    }
    return json.with(
        "margin",
        round(outcomes.stream().mapToInt(it -> it.margin(Match.AXIS)).average().orElse(0)));
  }

  Data toData() {
    return Data.map(
        "without", arm(Pair::without),
        "with", arm(Pair::with),
        "shift",
            Data.map(
                "value",
                round(shift()),
                "low",
                round(shift() - error()),
                "high",
                round(shift() + error())),
        "favours", favours().orElse("neither"),
        "verdict", verdict(),
        "pairs", pairs.stream().map(Pair::toData).toList());
  }

  private static BigDecimal round(double value) {
    return BigDecimal.valueOf(value).setScale(2, RoundingMode.HALF_EVEN);
  }
}
