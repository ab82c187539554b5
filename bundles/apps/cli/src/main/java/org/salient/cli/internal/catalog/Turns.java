package org.salient.cli.internal.catalog;

import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.Scenario;
import org.salient.model.Calendar;

/** Reads a turn as people type it. */
public final class Turns {
  private Turns() {}

  /** A turn of the scenario, from its number or from a date such as 1941-07. */
  public static int parse(String typed, Scenario scenario) {
    Calendar calendar = Calendar.read(scenario.document());
    int turn = 0;
    if (typed.matches("[0-9]{1,6}")) {
      turn = Integer.parseInt(typed);
    } else if (typed.matches("[0-9]{4}-[0-9]{1,2}")) {
      turn = calendar.turn(Data.of(typed));
    }
    int last = calendar.turns();
    if (turn < 1 || turn > last) {
      throw new BadInputException(
          "'%s' is no turn of %s, which runs from 1 (%s) to %s (%s)."
              .formatted(typed, scenario.id(), calendar.date(1), last, calendar.date(last)));
    }
    return turn;
  }
}
