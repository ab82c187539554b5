package org.salient.air.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.salient.api.Event;
import org.salient.api.State;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.Weather;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.air.Raid;

/** Phrases for prompts, refusals and the log. */
final class Words {
  private Words() {}

  /** "A", "A and B" or "A, B and C". */
  static String units(List<Unit> units) {
    return series(units.stream().map(Unit::label).toList());
  }

  /** The units with the form of a verb that agrees with them. */
  static String units(List<Unit> units, String singular, String plural) {
    return units(units) + " " + (units.size() == 1 ? singular : plural);
  }

  static String series(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** What a prompt says of a power's air missions: nothing if they are unlimited. */
  static String missionsLeft(State state, Power power) {
    int left = Impulse.of(state).left(power, Impulse.AIR_MISSIONS);
    return left == Impulse.UNLIMITED ? "" : " (" + count(left, "air mission") + " left)";
  }

  static String signed(int number) {
    return number > 0 ? "+" + number : Integer.toString(number);
  }

  static String number(double value) {
    return BigDecimal.valueOf(value)
        .setScale(2, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  static String place(State state, int hex) {
    return Board.of(state).map().describe(hex);
  }

  static String name(State state, int hex) {
    return Board.of(state).map().grid().name(hex);
  }

  /** A log entry that a client can show on the map. */
  static Event event(State state, String type, String text, int hex, List<Unit> units) {
    return event(type, text, units).with("hex", name(state, hex));
  }

  static Event event(String type, String text, List<Unit> units) {
    return Event.of(type, text)
        .with("units", Units.ids(units))
        .with("power", units.get(0).power().id());
  }

  /** A preview with a line for each bomber's factors, and what has cut them. */
  static Preview bombLoad(Preview start, State state, Raid raid, String rating) {
    Aviation aviation = Aviation.of(state);
    String weather = Weather.of(state).at(raid.hex());
    String terrain = Board.of(state).map().terrain(raid.hex());
    boolean covered =
        rating.equals(Air.TACTICAL) && AirTables.of(state).cover().containsKey(terrain);
    String cuts =
        (aviation.visibility(weather) < 1 ? ", in " + weather : "")
            + (covered ? ", over " + terrain : "");
    Preview preview = start;
    for (Unit bomber : raid.bombers()) {
      String factors = number(aviation.factors(bomber, rating, raid.hex()));
      preview = preview.line(bomber.label() + cuts, factors + " " + rating, AirModule.ID);
    }
    return preview;
  }
}
