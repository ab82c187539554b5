package org.salient.economy.internal.build;

import java.util.Optional;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.economy.internal.plan.Tables;
import org.salient.model.Calendar;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.economy.Economy;

/** A power's build points and gearing since it last produced. */
public final class Budget {
  private static final String TABLE = "economy.budget";
  private static final String WAIVED = "economy.gearing-waived";

  private final State state;
  private final Power power;
  private final Data cell;

  private Budget(State state, Power power) {
    this.state = state;
    this.power = power;
    cell = state.get(TABLE, power.id());
  }

  public static Budget of(State state, Power power) {
    return new Budget(state, power);
  }

  /** Opens a turn's books. Points left from the last are lost. */
  public static void grant(Editor editor, Power power, int points) {
    Budget last = of(editor, power);
    editor.set(
        TABLE,
        power.id(),
        Data.map("turn", editor.turn(), "income", points, "points", points)
            .with("before", last.turn() == 0 ? null : last.cell.get("built"))
            .with("built", Data.EMPTY_MAP));
  }

  static void pay(Editor editor, Power power, Offer offer) {
    Data cell = editor.get(TABLE, power.id());
    Data built = cell.get("built");
    if (offer.isGeared()) {
      built = built.with(offer.unitClass(), built.get(offer.unitClass()).asInt(0) + 1);
    }
    editor.set(
        TABLE,
        power.id(),
        cell.with("points", cell.get("points").asInt() - offer.cost()).with("built", built));
  }

  /** Lifts the gearing limits of a power on which another declares war, for this turn. */
  static void onWar(Play play, Event war) {
    Powers powers = Powers.of(play);
    if (powers.find(war.get("actor").asText("")).isPresent()) {
      powers
          .find(war.get("target").asText(""))
          .ifPresent(it -> play.set(WAIVED, it.id(), play.turn()));
    }
  }

  /** The turn in which it last produced, or 0. */
  public int turn() {
    return cell.get("turn").asInt(0);
  }

  public int income() {
    return cell.get("income").asInt(0);
  }

  public int points() {
    return cell.get("points").asInt(0);
  }

  /** The units of a class that it has built in this turn. */
  int built(String unitClass) {
    return turn() == state.turn() ? cell.get("built").get(unitClass).asInt(0) : 0;
  }

  /** The most units of a class that it may build in this turn. */
  int limit(String unitClass) {
    Data before = cell.get(turn() == state.turn() ? "before" : "built");
    Data steps = Tables.economy(state).get("gearing");
    boolean free = before.isNull() || state.get(WAIVED, power.id()).asInt(-1) == state.turn();
    int limit =
        free
            ? Integer.MAX_VALUE
            : before.get(unitClass).asInt(0)
                + steps.get(unitClass).asInt(steps.get("others").asInt());
    return state.query(Economy.GEARING, new Economy.Gear(power, unitClass), limit);
  }

  /** Why a purchase cannot be made now. */
  Optional<String> objection(Offer offer) {
    if (state.turn() + offer.turnsInAll() > Calendar.of(state).turns()) {
      return Optional.of("It would not be ready before the game ends.");
    } else if (offer.isGeared() && built(offer.unitClass()) >= limit(offer.unitClass())) {
      return Optional.of(
          "The gearing limit for its class is " + limit(offer.unitClass()) + " in this turn.");
    }
    return offer.cost() > points() && turn() == state.turn()
        ? Optional.of("It costs " + offer.cost() + ", and " + points() + " are left.")
        : Optional.empty();
  }
}
