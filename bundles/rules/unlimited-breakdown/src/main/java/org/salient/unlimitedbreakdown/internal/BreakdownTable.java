package org.salient.unlimitedbreakdown.internal;

import java.util.ArrayList;
import java.util.List;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Unit;

/** The divisions that a corps breaks down into: the document {@code tables/unlimited-breakdown}. */
final class BreakdownTable {
  private BreakdownTable() {}

  /** A division's type and factors. */
  record Division(String type, int strength, int move) {
    /** What must be the same for a division to stand in for this one. Movement need not be. */
    String likeness() {
      return type + " " + strength;
    }

    String describe() {
      return type + " " + strength + "-" + move;
    }
  }

  /** Whether this type of unit breaks down at all. */
  static boolean lists(State state, Unit corps) {
    return row(state, corps).size() > 0;
  }

  /** The parent's type and movement, and the larger share of the strength. */
  static Division first(Unit corps) {
    return new Division(corps.type().id(), (total(corps) + 1) / 2, corps.move());
  }

  /** The choices for the second division; none if the corps cannot give it a factor. */
  static List<Division> seconds(State state, Unit corps) {
    int strength = total(corps) / 2;
    List<Division> choices = new ArrayList<>();
    if (strength > 0) {
      row(state, corps)
          .asMap()
          .forEach((type, cell) -> choices.add(new Division(type, strength, move(corps, cell))));
    }
    return choices;
  }

  private static int move(Unit corps, Data cell) {
    cell.allowOnly("add", "least");
    return Math.max(cell.get("least").asInt(1), corps.move() + cell.get("add").asInt(0));
  }

  private static int total(Unit corps) {
    return (corps.strength() + 1) / 2;
  }

  private static Data row(State state, Unit corps) {
    return state.content().get("tables/" + UnlimitedBreakdown.ID).get(corps.type().id());
  }
}
