package org.salient.sequence.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Decisions;
import org.salient.model.Events;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Queries;

/** Who moves first, and the track that leans towards the side that has had the worst of it. */
final class Initiative {
  private static final String TRACK = "initiative";
  private static final String FIRST = "first-side";
  private static final int DIE = 10;

  private Initiative() {}

  /** The marker: the side that it favours, and how many boxes it stands from the middle. */
  record Track(String side, int box) {
    static Track of(State state) {
      Data cell = state.get(SequenceModule.ID, TRACK);
      return new Track(cell.get("side").asText(), cell.get("box").asInt());
    }

    void save(Editor editor) {
      editor.set(SequenceModule.ID, TRACK, Data.map("side", side, "box", box));
    }
  }

  /** Reads the scenario's {@code initiative}. */
  static void setUp(Editor editor, Data given) {
    given.allowOnly("favours", "box", "first");
    List<String> sides = Powers.of(editor).sides();
    String side = given.has("favours") ? given.get("favours").asId("side", sides) : sides.get(0);
    int box = given.get("box").asInt(1);
    int boxes = bonuses(editor).size();
    if (box < 1 || box > boxes) {
      throw given.get("box").error("The initiative track has the boxes 1 to " + boxes + ".");
    }
    new Track(side, box).save(editor);
    if (given.has("first")) {
      editor.set(SequenceModule.ID, FIRST, given.get("first").asId("side", sides));
    }
  }

  /** The side with this turn's first impulse. */
  static String firstSide(State state) {
    return state.get(SequenceModule.ID, FIRST).asText(Powers.of(state).sides().get(0));
  }

  static int bonus(State state, String side) {
    Track track = Track.of(state);
    int base = track.side().equals(side) ? bonuses(state).get(track.box() - 1).asInt() : 0;
    return state.query(Queries.INITIATIVE_BONUS, side, base);
  }

  static void shiftAgainst(Editor editor, String side) {
    Track track = Track.of(editor);
    if (!track.side().equals(side)) {
      new Track(track.side(), Math.min(bonuses(editor).size(), track.box() + 1)).save(editor);
    } else if (track.box() > 1) {
      new Track(side, track.box() - 1).save(editor);
    } else {
      new Track(Powers.of(editor).opponent(side), 1).save(editor);
    }
  }

  static void run(Play play) {
    boolean fixed = play.turn() == 1 && play.scenario().get("initiative").has("first");
    String first = fixed ? firstSide(play) : contest(play);
    play.set(SequenceModule.ID, FIRST, first);
    String text = "The " + Powers.of(play).sideName(first) + " will move first.";
    play.emit(Event.of(Events.INITIATIVE, text).with("side", first));
  }

  private static String contest(Play play) {
    Powers powers = Powers.of(play);
    String winner = roll(play, "initiative");
    String loser = powers.opponent(winner);
    if (Track.of(play).side().equals(loser) && demandsReroll(play, loser)) {
      shiftAgainst(play, loser);
      winner = roll(play, "initiative-reroll");
    }
    String prompt = "You have won the initiative. Do you move first or second?";
    Option first = choice("first", "Move first", "Strike before the enemy can.");
    Option second = choice("second", "Move second", "See the enemy's move and the weather first.");
    return picksFirst(play, winner, Decisions.MOVE_FIRST, prompt, List.of(first, second))
        ? winner
        : powers.opponent(winner);
  }

  private static String roll(Play play, String key) {
    Powers powers = Powers.of(play);
    String favoured = Track.of(play).side();
    String other = powers.opponent(favoured);
    int high = play.roll(key + "-" + favoured, DIE) + bonus(play, favoured);
    int low = play.roll(key + "-" + other, DIE) + bonus(play, other);
    String winner = high >= low ? favoured : other;
    String text =
        "Initiative: %s %s, %s %s. It goes to the %s."
            .formatted(
                powers.sideName(favoured),
                high,
                powers.sideName(other),
                low,
                powers.sideName(winner));
    play.emit(Event.of("initiative-roll", text).with("side", winner));
    return winner;
  }

  private static boolean demandsReroll(Play play, String side) {
    Option reroll = choice("reroll", "Roll again", "The track first moves one box against you.");
    Option accept = choice("accept", "Accept", "The track stays as it is.");
    // From the innermost box, a reroll would hand the track to the enemy.
    boolean worthIt = Track.of(play).box() > 1;
    String prompt = "You have lost the initiative, but the track favours you. Demand a reroll?";
    List<Option> options = worthIt ? List.of(reroll, accept) : List.of(accept, reroll);
    return picksFirst(play, side, Decisions.REROLL, prompt, options) == worthIt;
  }

  /**
   * A side speaks through its first power that is at war. With nobody in play it takes the first.
   */
  private static boolean picksFirst(
      Play play, String side, String kind, String prompt, List<Option> options) {
    Powers powers = Powers.of(play);
    Optional<Power> speaker =
        powers.inPlay(side).stream().min(Comparator.comparing(powers::isNeutral));
    if (speaker.isEmpty()) {
      return true;
    }
    Decision decision =
        Decision.of(kind, powers.seat(speaker.get()), prompt, Form.pickOne(options))
            .with("power", speaker.get().id());
    return play.ask(decision).option().equals(options.get(0).id());
  }

  private static Option choice(String id, String label, String text) {
    return Option.of(id, label).with("text", text);
  }

  private static Data bonuses(State state) {
    return state.content().get("tables/turn").get("initiative-track");
  }
}
