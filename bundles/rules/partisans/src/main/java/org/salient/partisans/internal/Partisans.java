package org.salient.partisans.internal;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Display;
import org.salient.model.Note;
import org.salient.model.Steps;

/** Occupied countries raise bands that hold a hex each behind the occupier's lines. */
@Component
public final class Partisans implements GameModule {
  static final String ID = "partisans";

  /** The kind of the decision that places a band, and the type of its event. */
  static final String RISING = "partisans";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void register(Registrar registrar) {
    registrar.append(
        Steps.UNREST,
        Step.leaf(ID, "Partisans", Risings::run)
            .help(
                "A die picks some countries. Each that is occupied raises partisans on a roll at or"
                    + " under its number, less one for each corps that garrisons it."));
    registrar.advise(RISING, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
    Bands.register(registrar);
    Display.HEX_NOTES.add(registrar, Partisans::notes);
  }

  static Data table(State state) {
    return state.content().get("tables/partisans");
  }

  private static List<Note> notes(State state, int hex) {
    return Board.of(state)
        .map()
        .country(hex)
        .flatMap(country -> Unrest.in(state, country))
        .map(
            unrest ->
                Note.of("Unrest", String.valueOf(Math.max(0, unrest.number())))
                    .hint(
                        "The roll at or under which partisans rise. Each corps here takes 1 off."))
        .stream()
        .toList();
  }
}
