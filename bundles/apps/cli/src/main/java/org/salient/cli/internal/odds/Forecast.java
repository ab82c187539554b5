package org.salient.cli.internal.odds;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.salient.api.Distribution;
import org.salient.api.Distribution.Weighted;
import org.salient.api.data.Data;
import org.salient.cli.Terminal;
import org.salient.model.land.CombatResult;
import org.salient.model.land.Odds;

/** The chances of an attack on each table, for scripts and for people. */
record Forecast(
    int attack, int defence, int shift, String column, String note, List<OnTable> tables) {
  Data json() {
    return Data.map("attack", attack, "defence", defence, "shift", shift, "column", column)
        .with("tables", tables.stream().map(OnTable::json).toList());
  }

  void print(Terminal terminal) {
    String shifted = shift == 0 ? "" : ", shifted by " + shift;
    terminal.line(attack + " against " + defence + shifted + ": column " + column);
    terminal.paragraph("", note);
    tables.forEach(table -> table.print(terminal));
  }

  /** The chances on one table, and what went into them. */
  record OnTable(String table, Distribution<CombatResult> chances, List<Odds.Factor> factors) {
    Data json() {
      return Data.map("table", table, "estimate", chances.isEstimate())
          .with("clearsHex", mean(result -> result.clearsHex() ? 1 : 0))
          .with("attackerLosses", mean(CombatResult::attackerLosses))
          .with("defenderLosses", mean(CombatResult::defenderLosses))
          .with("outcomes", chances.outcomes().stream().map(this::json).toList())
          .with("factors", factors.stream().map(OnTable::json).toList());
    }

    private Data json(Weighted<CombatResult> each) {
      return Data.map("result", each.outcome().toString(), "chance", fraction(each.weight()))
          .with("text", each.outcome().describe());
    }

    private static Data json(Odds.Factor factor) {
      return Data.map("label", factor.label(), "value", factor.value(), "module", factor.module());
    }

    private String mean(ToIntFunction<CombatResult> value) {
      return fraction(
          chances.outcomes().stream()
              .mapToLong(each -> each.weight() * value.applyAsInt(each.outcome()))
              .sum());
    }

    private String fraction(long weight) {
      long total = chances.totalWeight();
      long common = BigInteger.valueOf(weight).gcd(BigInteger.valueOf(total)).longValue();
      return weight / common + "/" + total / common;
    }

    void print(Terminal terminal) {
      terminal.line("");
      terminal.line(
          String.format(
              Locale.ROOT,
              "On the %s table%s: hex cleared %s; mean losses %.2f attacking, %.2f defending",
              table,
              chances.isEstimate() ? " (estimated)" : "",
              percent(chances.probability(CombatResult::clearsHex)),
              chances.expected(CombatResult::attackerLosses),
              chances.expected(CombatResult::defenderLosses)));
      factors.forEach(
          it -> terminal.line("  " + it.label() + ": " + it.value() + " (" + it.module() + ")"));
      terminal.table(
          List.of("Chance", "Exactly", "Result", "Meaning"),
          chances.outcomes().stream().map(this::row).toList());
    }

    private List<String> row(Weighted<CombatResult> each) {
      return List.of(
          percent((double) each.weight() / (double) chances.totalWeight()),
          fraction(each.weight()),
          each.outcome().toString(),
          each.outcome().describe());
    }

    private static String percent(double chance) {
      return String.format(Locale.ROOT, "%.1f%%", 100 * chance);
    }
  }
}
