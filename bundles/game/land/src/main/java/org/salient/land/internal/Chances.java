package org.salient.land.internal;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.salient.api.Distribution;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.LandCombat;

/** The one definition of a land combat's roll, on the table in use. */
final class Chances {
  static final String ROLL = "land-combat";

  private static final int PERCENT = 100;
  private static final int TENTHS = 10;
  private static final int CACHE_SIZE = 4096;
  private static final Pattern ODDS = Pattern.compile("([1-9]\\d{0,3}):([1-9]\\d{0,3})");

  final CombatTable table;
  private final State state;
  private final List<Ratio> ratios;
  private final Map<Reading, Roll> cache = new HashMap<>();

  private record Ratio(long attack, long defence) {}

  /**
   * Everything that the chances depend on.
   *
   * @param roundUp the chance in percent of the next column
   * @param attackingHq a rating, or 0
   */
  record Reading(
      String table,
      int column,
      int roundUp,
      int shift,
      int modifier,
      int attackingHq,
      int defendingHq,
      int attackers,
      int defenders) {}

  /** One way for the dice to fall, with the columns that luck adds to those reckoned. */
  record Throw(int luck, int dice, CombatResult result) {}

  /** The same chances, as they are rolled and as they are shown. */
  record Roll(Distribution<Throw> throwsOfDice, Distribution<CombatResult> results) {}

  Chances(State state) {
    this.state = state;
    table = state.get(CombatTable.IN_USE);
    ratios = table.columns().stream().map(Chances::parse).toList();
  }

  private static Ratio parse(String column) {
    Matcher parts = ODDS.matcher(column);
    if (!parts.matches()) {
      throw new BadInputException("A combat table's column is odds such as 3:2, not " + column);
    }
    return new Ratio(Long.parseLong(parts.group(1)), Long.parseLong(parts.group(2)));
  }

  /** The highest column that the strengths reach, or the lowest there is. */
  int column(int attack, int defence) {
    int column = 0;
    while (column + 1 < ratios.size() && excess(attack, defence, ratios.get(column + 1)) >= 0) {
      column++;
    }
    return column;
  }

  private static long excess(long attack, long defence, Ratio ratio) {
    return attack * ratio.defence() - defence * ratio.attack();
  }

  /** How far the strengths lie from their column towards the next, in percent. */
  int progress(int attack, int defence) {
    int column = column(attack, defence);
    Ratio lower = ratios.get(column);
    if (column + 1 == ratios.size() || excess(attack, defence, lower) <= 0) {
      return 0;
    }
    Ratio upper = ratios.get(column + 1);
    long gap = excess(upper.attack(), upper.defence(), lower);
    return (int) (PERCENT * excess(attack, defence, lower) * upper.defence() / (defence * gap));
  }

  double ratio(int column) {
    Ratio ratio = ratios.get(within(column));
    return (double) ratio.attack() / (double) ratio.defence();
  }

  String name(int column) {
    return table.columns().get(within(column));
  }

  private int within(int column) {
    return Math.max(0, Math.min(ratios.size() - 1, column));
  }

  Distribution<CombatResult> bare(
      int attack, int defence, String kind, int shift, int modifier, int attackers, int defenders) {
    int roundUp = state.query(LandCombat.ROUND_UP, progress(attack, defence), 0);
    return roll(new Reading(
            kind, column(attack, defence), roundUp, shift, modifier, 0, 0, attackers, defenders))
        .results();
  }

  Roll roll(Reading reading) {
    if (cache.size() > CACHE_SIZE) {
      cache.clear();
    }
    return cache.computeIfAbsent(reading, this::enumerate);
  }

  private Roll enumerate(Reading reading) {
    Distribution<Integer> dice = table.dice();
    Distribution<Integer> support =
        support(reading.attackingHq())
            .flatMap(gained -> support(reading.defendingHq()).map(lost -> gained - lost));
    Distribution<Throw> all =
        roundUp(reading.roundUp())
            .flatMap(up -> support.flatMap(hq -> dice.map(roll -> read(reading, up, hq, roll))));
    Distribution<Throw> ordered =
        Distribution.of(
            all.outcomes().stream()
                .sorted(Comparator.comparing(each -> each.outcome().result()))
                .toList());
    return new Roll(ordered, ordered.map(Throw::result));
  }

  private Distribution<Integer> support(int rating) {
    return rating > 0 ? table.supportShift(rating) : Distribution.certain(0);
  }

  private static Distribution<Integer> roundUp(int percent) {
    if (percent <= 0 || percent >= PERCENT) {
      return Distribution.certain(percent <= 0 ? 0 : 1);
    }
    int sides = percent % TENTHS == 0 ? TENTHS : PERCENT;
    return Distribution.die(sides)
        .map(face -> face * PERCENT > (PERCENT - percent) * sides ? 1 : 0);
  }

  private Throw read(Reading reading, int up, int hq, int dice) {
    CombatResult cell =
        table.result(
            reading.table(),
            within(reading.column() + up),
            reading.shift() + hq,
            dice + reading.modifier());
    return new Throw(up + hq, dice, cell.between(reading.attackers(), reading.defenders()));
  }
}
