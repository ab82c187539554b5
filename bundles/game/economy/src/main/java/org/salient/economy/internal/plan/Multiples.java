package org.salient.economy.internal.plan;

import java.math.BigDecimal;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.economy.Economy;
import org.salient.model.land.Land;
import org.salient.model.land.Supply;

/** The production multiple: the year's, and more for a power that is invaded. */
public final class Multiples {
  private static final String ATTACKED = "economy.attacked";

  private Multiples() {}

  public static void register(Registrar registrar) {
    registrar.contribute(Economy.MULTIPLE, Multiples::invasion);
    registrar.on(Land.COMBAT, Multiples::noteAttack);
  }

  /** A power's multiple in percent, with what went into it. */
  public static Tally<Integer> of(State state, Power power) {
    return state.explain(Economy.MULTIPLE, power, base(state, power));
  }

  /** A multiple as players write it: "1.25". */
  public static String text(int percent) {
    return BigDecimal.valueOf(percent, 2).stripTrailingZeros().toPlainString();
  }

  static int base(State state, Power power) {
    Data own = Tables.scenario(state, "multiples", power);
    if (!own.isNull()) {
      return Tables.percent(own);
    }
    Data table = Tables.economy(state).get("multiples");
    Data years = table.get("powers").get(power.id());
    if (years.isNull()) {
      return Tables.percent(table.get("others"));
    }
    int year = Calendar.of(state).year(state.turn()) - table.get("first-year").asInt();
    return Tables.percent(years.get(Math.max(0, Math.min(year, years.size() - 1))));
  }

  private static void invasion(State state, Power power, Tally<Integer> multiple) {
    Data table = Tables.economy(state).get("multiples");
    Board board = Board.of(state);
    boolean invaded =
        board.powers().enemies(power).stream()
            .flatMap(enemy -> board.onMap(enemy).stream())
            .filter(unit -> unit.isLand() && isHome(board, power, unit.hex()))
            .anyMatch(unit -> Supply.of(state).isSupplied(unit));
    if (invaded) {
      multiple.set(
          multiple.value() + Tables.percent(table.get("invaded")), "Enemy in the home country");
    }
    if (state.get(ATTACKED, power.id()).asInt(-1) == state.turn()) {
      multiple.set(
          multiple.value() + Tables.percent(table.get("attacked")), "Attacked in the home country");
    }
  }

  private static void noteAttack(Play play, Event combat) {
    Board board = Board.of(play);
    int hex = board.map().locate(combat.get("hex"));
    for (String defender : combat.get("defenders").asTexts()) {
      board
          .find(defender)
          .map(Unit::power)
          .filter(power -> isHome(board, power, hex))
          .ifPresent(power -> play.set(ATTACKED, power.id(), play.turn()));
    }
  }

  private static boolean isHome(Board board, Power power, int hex) {
    return hex >= 0
        && board
            .map()
            .country(hex)
            .filter(it -> it.id().equals(power.homeCountries().get(0)))
            .isPresent();
  }
}
