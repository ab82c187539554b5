package org.salient.politics.internal;

import java.util.List;
import java.util.function.Predicate;
import org.salient.api.Editor;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Counters;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.economy.Economy;
import org.salient.model.map.Country;
import org.salient.model.naval.Ships;
import org.salient.model.politics.Politics;

/** Takes the forces of fallen countries out of the game, and brings them back. */
final class Demobilisation {
  private Demobilisation() {}

  static boolean isIn(Unit unit, Country country) {
    return unit.hex() >= 0 && country.contains(unit.hex());
  }

  /** Counters in a module's own pool stay there. Whatever a disbanded ship carried is lost. */
  static void disband(Editor editor, Predicate<Unit> which) {
    Board board = Board.of(editor);
    List<Unit> units =
        board.units().stream().filter(Demobilisation::isInService).filter(which).toList();
    units.forEach(unit -> Units.move(editor, unit, Politics.CONQUERED_POOL));
    units.forEach(unit -> board.cargo(unit).forEach(cargo -> Units.destroy(editor, cargo)));
  }

  private static boolean isInService(Unit unit) {
    Location at = unit.location();
    return unit.isOnMap()
        || at.arrivalTurn() > 0
        || List.of(
                Location.FORCE_POOL,
                Location.RESERVE,
                Ships.REPAIR_POOL,
                Economy.SLIPWAY,
                Economy.CONSTRUCTION_POOL)
            .contains(at);
  }

  /** Puts a country's counters into the force pool of the power that now runs it. */
  static void recall(Editor editor, Country country, Power power) {
    for (Unit unit : Board.of(editor).units()) {
      if (unit.country().equals(country.id()) && unit.location().equals(Politics.CONQUERED_POOL)) {
        Units.set(editor, unit, "power", power.id());
        Units.move(editor, unit, Location.pool(unit.get("pool").asText("force")));
      }
    }
    if (editor.scenario().get("force-pools").kind() == Data.Kind.MAP
        || editor.scenario().get("force-pools").asBoolean(true)) {
      Counters.muster(editor);
    }
  }
}
