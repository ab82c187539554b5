package org.salient.modkit.internal.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.salient.api.data.BadInputException;
import org.salient.host.Offer;
import org.salient.host.Setup;
import org.salient.host.Viewer;
import org.salient.teaching.Manual;
import org.salient.teaching.Tutorials;

/** Reads a module's page of the manual and its lessons, as the server would. */
final class Teaching {
  private final Stage stage;
  private final Manual manual;

  Teaching(Stage stage, Path manualFolder) {
    this.stage = stage;
    this.manual = new Manual(manualFolder, stage::offered);
  }

  static boolean isIn(Offer module) {
    return Manual.hasPage(module) || !Tutorials.in(module).isEmpty();
  }

  /**
   * Says what it saw, or throws what is wrong.
   *
   * @param games gives the game of a scenario, in which the lessons' units and places are looked up
   */
  String check(Offer module, Function<String, Setup> games) {
    List<String> faults = new ArrayList<>(manual.faultsOf(module));
    Tutorials tutorials = new Tutorials(manual, stage.offered());
    int lessons = 0;
    for (String id : Tutorials.in(module)) {
      try {
        tutorials.entry(module, id, stage.engine().scenarios());
        try (Playthrough play = new Playthrough(stage.engine(), games.apply(id), 0)) {
          lessons +=
              play.game().read(Viewer.HOST, state -> tutorials.of(id, state)).get("lessons").size();
        }
      } catch (BadInputException fault) {
        faults.add(String.valueOf(fault.getMessage()));
      }
    }
    if (!faults.isEmpty()) {
      throw new BadInputException(String.join(" ", faults));
    }
    return "Its links and names all lead somewhere. Lessons: " + lessons + ".";
  }
}
