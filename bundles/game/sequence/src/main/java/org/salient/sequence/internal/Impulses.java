package org.salient.sequence.internal;

import java.util.List;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Events;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.Units;

/** The rhythm of a turn: its start, the alternating impulses, the roll that ends them, recovery. */
final class Impulses {
  private static final int DIE = 10;
  private static final String BOX = "impulse-box";

  private Impulses() {}

  static void beginTurn(Play play) {
    Impulse.reset(play);
    play.set(SequenceModule.ID, BOX, 1);
    Calendar calendar = Calendar.of(play);
    String text =
        calendar.label(play.turn()) + ": turn " + play.turn() + " of " + calendar.turns() + ".";
    play.emit(Event.of(Events.TURN_BEGUN, text).with("date", calendar.date(play.turn())));
  }

  static void begin(Play play) {
    Powers powers = Powers.of(play);
    Impulse impulse = Impulse.of(play);
    String side = impulse.side().map(powers::opponent).orElse(Initiative.firstSide(play));
    Impulse.begin(play, side);
    publishEndChance(play);
    play.emit(
        Event.of(
                Events.IMPULSE_BEGUN,
                "Impulse " + impulse.number() + ": the " + powers.sideName(side) + ".")
            .with("side", side)
            .with("number", impulse.number()));
  }

  static void end(Play play) {
    String side = Impulse.of(play).side().orElseThrow();
    int needed = endsOn(play, side);
    play.emit(Event.signal(Events.IMPULSE_ENDED).with("side", side));
    Impulse.end(play);
    if (needed > 0 && rollEnds(play, needed)) {
      if (side.equals(Initiative.firstSide(play))) {
        Initiative.shiftAgainst(play, side);
      }
      play.exit("action");
    } else {
      play.set(SequenceModule.ID, BOX, box(play) + WeatherRoll.advance(play));
    }
  }

  static void publishEndChance(Editor editor) {
    int needed = endsOn(editor, Impulse.of(editor).side().orElseThrow());
    Impulse.setEndChance(editor, Math.max(0, needed) * 100 / DIE);
  }

  /** The highest roll that ends the turn after this impulse; 0 if none can. */
  private static int endsOn(State state, String side) {
    Data table = state.content().get("tables/turn");
    Data track = table.get("impulse-track");
    int needed = track.get(Math.min(box(state), track.size()) - 1).asInt();
    if (needed > 0) {
      needed += passBonus(state, table.get("passing"));
    }
    return Math.min(DIE, state.query(Queries.END_OF_TURN, side, needed));
  }

  private static int passBonus(State state, Data bonuses) {
    Impulse impulse = Impulse.of(state);
    List<Power> phasing = impulse.phasing();
    long passed =
        phasing.stream()
            .filter(power -> impulse.action(power).filter(Impulse.PASS::equals).isPresent())
            .count();
    if (passed == 0 || passed < phasing.size() - 1) {
      return 0;
    }
    return bonuses.get(passed == phasing.size() ? "all" : "all-but-one").asInt();
  }

  private static boolean rollEnds(Play play, int needed) {
    int roll = play.roll("end-of-turn", DIE);
    boolean ended = roll <= needed;
    String text =
        "The turn %s: a roll of %s, where %s or less ends it."
            .formatted(ended ? "ends" : "goes on", roll, needed);
    play.emit(Event.of(Events.END_TEST, text).with("ended", ended));
    return ended;
  }

  private static int box(State state) {
    return state.get(SequenceModule.ID, BOX).asInt(1);
  }

  static void reorganise(Play play) {
    // All are judged first, so that one unit's recovery has no bearing on another's.
    Board.of(play).onMap().stream()
        .filter(unit -> unit.isSpent() && play.query(Queries.RECOVERS, unit, true))
        .toList()
        .forEach(unit -> Units.ready(play, unit));
  }
}
