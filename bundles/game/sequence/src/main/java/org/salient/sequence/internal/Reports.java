package org.salient.sequence.internal;

import java.util.ArrayList;
import java.util.List;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Counters;
import org.salient.model.Display;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Note;
import org.salient.model.Overlay;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.Place;

/** What the sequence of play shows in a client's panels. */
final class Reports {
  private Reports() {}

  static void register(Registrar registrar) {
    Display.FIGURES.add(registrar, Reports::figures);
    Display.UNIT_NOTES.add(registrar, Reports::model);
    Display.UNIT_NOTES.add(registrar, Reports::unitNotes);
    Display.HEX_NOTES.add(registrar, Reports::hexNotes);
    Display.OVERLAYS.add(registrar, (state, power) -> List.of(objectives(state)));
  }

  private static List<Note> figures(State state, Power power) {
    if (state.turn() == 0) {
      return List.of();
    }
    List<Note> notes = new ArrayList<>();
    Score score = Score.of(state);
    String side = power.side();
    String expected =
        "The scenario expects your side to hold %s at the end. Beat that by more than the enemy does."
            .formatted(score.bid(side));
    if (!score.objectives().isEmpty()) {
      notes.add(
          Note.of("Objectives", score.heldBy(side).size() + " of " + score.objectives().size())
              .hint(expected));
    }
    if (score.awarded(side) != 0 || score.awarded(Powers.of(state).opponent(side)) != 0) {
      notes.add(
          Note.of("Lead in points", "%+d".formatted(score.lead(side)))
              .hint("Your side's objectives and other points, less its bid, against the enemy's."));
    }
    notes.add(
        Note.of("Turn may end", Impulse.of(state).endChance() + "%")
            .hint("The chance that this impulse is the turn's last."));
    String favoured = Initiative.Track.of(state).side();
    notes.add(
        Note.of(
                "Initiative",
                Powers.of(state).sideName(favoured) + " +" + Initiative.bonus(state, favoured))
            .hint("This side adds the bonus to its next initiative roll, and wins a tie."));
    List<Unit> due = Board.of(state).inPool(power, Location.arriving(state.turn() + 1));
    if (!due.isEmpty()) {
      notes.add(Note.of("Arriving next turn", due.size() + "").with("units", Units.ids(due)));
    }
    return notes;
  }

  private static List<Note> model(State state, Unit unit) {
    Data model = Counters.model(state.content(), unit);
    return model.has("description")
        ? List.of(Note.of(model.get("name").asText("Model"), model.get("description").asText()))
        : List.of();
  }

  private static List<Note> unitNotes(State state, Unit unit) {
    int due = unit.location().arrivalTurn();
    if (due > 0) {
      return List.of(Note.of("Arrives", Calendar.of(state).label(Math.max(due, state.turn()))));
    }
    Powers powers = Powers.of(state);
    Impulse impulse = Impulse.of(state);
    return powers.enemies(unit.power()).stream()
        .filter(enemy -> impulse.isSurprised(unit, enemy))
        .map(enemy -> Note.of("Surprised", "by " + enemy.name()).warning())
        .map(note -> note.hint("In this impulse it defends poorly: rivers give it no cover."))
        .toList();
  }

  private static List<Note> hexNotes(State state, int hex) {
    return Score.of(state).objectives().stream()
        .filter(place -> place.hex() == hex)
        .map(place -> Note.of("Objective", "1 point").hint("It counts for whoever holds it last."))
        .toList();
  }

  private static Overlay objectives(State state) {
    Powers powers = Powers.of(state);
    Overlay overlay = Overlay.of("objectives", "Objectives");
    for (String side : powers.sides()) {
      overlay =
          overlay.shade(
              powers.sideName(side),
              powers.sideColour(side),
              () -> Score.of(state).heldBy(side).stream().mapToInt(Place::hex));
    }
    return overlay;
  }
}
