package org.salient.cli.internal.odds;

import java.util.ArrayList;
import java.util.List;
import org.salient.api.Distribution;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.model.land.CombatResult;
import org.salient.model.land.LandCombat;

/**
 * An attack given as bare numbers.
 *
 * @param byUnit whether each number is one unit, so that losses are capped as they are in play
 */
record Strengths(
    List<Integer> attackers, List<Integer> defenders, boolean byUnit, int shift, int modifier) {
  private static final int MOST_ADJUSTMENT = 99;

  static Strengths parse(
      List<String> totals,
      List<String> attackers,
      List<String> defenders,
      int shift,
      int modifier) {
    if (Math.max(Math.abs((long) shift), Math.abs((long) modifier)) > MOST_ADJUSTMENT) {
      throw new BadInputException("--shift and --modifier run from -99 to 99.");
    }
    List<String> pair = List.of(String.join(":", totals).split(":", -1));
    if (totals.isEmpty() && !attackers.isEmpty() && !defenders.isEmpty()) {
      return new Strengths(numbers(attackers), numbers(defenders), true, shift, modifier);
    } else if (pair.size() == 2 && attackers.isEmpty() && defenders.isEmpty()) {
      return new Strengths(
          numbers(pair.subList(0, 1)), numbers(pair.subList(1, 2)), false, shift, modifier);
    }
    throw new BadInputException(
        "Give the strengths as totals, such as 21:5, or as --attackers 9,7,5 --defenders 3,2.");
  }

  private static List<Integer> numbers(List<String> typed) {
    List<Integer> numbers = new ArrayList<>();
    for (String each : typed) {
      if (!each.strip().matches("[0-9]{1,4}")) {
        throw new BadInputException("'" + each + "' is no strength. Use whole numbers up to 9999.");
      }
      numbers.add(Integer.valueOf(each.strip()));
    }
    return numbers;
  }

  Forecast forecast(State state, List<String> tables) {
    LandCombat combat = LandCombat.of(state);
    int attack = attackers.stream().mapToInt(Integer::intValue).sum();
    int defence = defenders.stream().mapToInt(Integer::intValue).sum();
    List<Forecast.OnTable> results = new ArrayList<>();
    for (String table : tables) {
      Distribution<CombatResult> chances =
          byUnit
              ? combat.chances(
                  attack, defence, table, shift, modifier, attackers.size(), defenders.size())
              : combat.chances(attack, defence, table, shift, modifier);
      results.add(new Forecast.OnTable(table, chances, List.of()));
    }
    String column = combat.column(attack, defence, shift);
    String note = modifier == 0 ? "" : "The roll is modified by " + modifier + ".";
    return new Forecast(attack, defence, shift, column, note, results);
  }
}
