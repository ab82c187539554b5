package org.salient.air.internal;

import java.util.Optional;
import org.salient.api.Editor;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.naval.NavalCombat;

/** What becomes of aircraft that are hit, over land or in a battle at sea. */
final class Casualties {
  private Casualties() {}

  static void shootDown(Editor editor, Unit unit) {
    Flight flight = Flight.of(editor, unit).orElse(null);
    if (flight == null || !Wings.isAircraft(unit)) {
      NavalCombat.of(editor).shootDown(editor, unit);
    } else {
      Units.destroy(editor, unit);
    }
    if (flight != null) {
      flight.land(editor);
      Optional.ofNullable(flight.passenger()).ifPresent(lost -> Units.destroy(editor, lost));
    }
  }

  static void turnBack(Editor editor, Unit unit) {
    Optional<Flight> flight = Flight.of(editor, unit);
    if (flight.isPresent()) {
      flight.get().turnBack(editor);
    } else if (Wings.isAircraft(unit)) {
      NavalCombat.of(editor).abort(editor, unit);
    } else {
      NavalCombat.of(editor).turnBack(editor, unit);
    }
  }
}
