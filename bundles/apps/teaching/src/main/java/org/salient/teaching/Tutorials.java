package org.salient.teaching;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.Offer;
import org.salient.host.Scenario;

/** The document {@code tutorials/ID} makes a tutorial of the scenario {@code ID}. */
public final class Tutorials {
  private static final String FOLDER = "tutorials/";

  private final Manual manual;
  private final List<Offer> offered;

  public Tutorials(Manual manual, List<Offer> offered) {
    this.manual = manual;
    this.offered = offered;
  }

  /**
   * What the lobby needs to start each sound tutorial. Units and places cannot be checked until a
   * game is set up.
   *
   * @param faults takes what is wrong with each of the others
   */
  public List<Data> list(List<Scenario> scenarios, List<String> faults) {
    List<Data> sound = new ArrayList<>();
    for (Offer offer : offered) {
      for (String id : in(offer)) {
        try {
          sound.add(entry(offer, id, scenarios));
        } catch (BadInputException fault) {
          faults.add(String.valueOf(fault.getMessage()));
        }
      }
    }
    return sound;
  }

  /** The ids of a module's tutorials. */
  public static List<String> in(Offer module) {
    return module.documents().names().stream()
        .filter(name -> name.startsWith(FOLDER))
        .map(name -> name.substring(FOLDER.length()))
        .toList();
  }

  /**
   * One item of {@link #list}.
   *
   * @throws BadInputException if the tutorial is faulty
   */
  public Data entry(Offer offer, String tutorial, List<Scenario> scenarios) {
    Data document = offer.documents().get(FOLDER + tutorial);
    List<String> own =
        scenarios.stream().filter(it -> it.module().equals(offer.id())).map(Scenario::id).toList();
    String id = Data.of(tutorial).at(document.origin()).asId("scenario of this module", own);
    // The release's are sound, and checking one reads the whole manual.
    if (!offer.base()) {
      new Lessons(manual, offered, Optional.empty()).read(document);
    }
    Data opponent = document.get("opponent");
    List<String> ais = new ArrayList<>(List.of("default"));
    ais.addAll(Lessons.ids(offered, true));
    return Data.map(
        "scenario", id, "opponent", opponent.isBlank() ? ais.get(0) : opponent.asId("AI", ais));
  }

  /**
   * The lessons of a game. One that is no tutorial has none.
   *
   * @throws BadInputException if they are faulty
   */
  public Data of(String scenario, State state) {
    Data document = state.content().find(FOLDER + scenario);
    return document.isNull()
        ? Data.map("lessons", List.of(), "cues", List.of())
        : new Lessons(manual, offered, Optional.of(state)).read(document);
  }
}
