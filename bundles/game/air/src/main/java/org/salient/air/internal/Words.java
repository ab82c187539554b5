package org.salient.air.internal;

import java.util.List;
import org.salient.api.Event;
import org.salient.api.State;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.Weather;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.air.Raid;
import org.salient.model.naval.Ships;

/** Phrases for prompts, refusals and the log. */
final class Words {
  private Words() {}

  /** It is a carrier's aircraft that fly, and are shot down. */
  static String label(Unit unit) {
    return Ships.isShip(unit) ? unit.label() + "'s air group" : unit.label();
  }

  /** "A", "A and B" or "A, B and C". */
  static String units(List<Unit> units) {
    return Phrases.series(units.stream().map(Words::label).toList());
  }

  /** The units with the form of a verb that agrees with them. */
  static String units(List<Unit> units, String singular, String plural) {
    return units(units) + " " + (units.size() == 1 ? singular : plural);
  }

  /** What a prompt says of a power's air missions: nothing if they are unlimited. */
  static String missionsLeft(State state, Power power) {
    return Phrases.left(Impulse.of(state).left(power, Impulse.AIR_MISSIONS), "air mission");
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
      String factors = Phrases.number(aviation.factors(bomber, rating, raid.hex()));
      preview = preview.line(label(bomber) + cuts, factors + " " + rating, AirModule.ID);
    }
    return preview;
  }
}
