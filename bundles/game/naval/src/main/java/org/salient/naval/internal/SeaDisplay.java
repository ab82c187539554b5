package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Display;
import org.salient.model.Note;
import org.salient.model.Overlay;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;

/** What clients show of the war at sea. */
final class SeaDisplay {
  private SeaDisplay() {}

  static void register(Registrar registrar) {
    Display.UNIT_NOTES.add(registrar, SeaDisplay::notes);
    Display.BADGES.add(registrar, SeaDisplay::badges);
    Display.FIGURES.add(registrar, SeaDisplay::figures);
    Display.OVERLAYS.add(registrar, (state, power) -> List.of(lanes(state, power)));
  }

  private static List<Note> notes(State state, Unit unit) {
    if (!Ships.isShip(unit) || !unit.isOnMap()) {
      return List.of();
    }
    List<Note> notes = new ArrayList<>();
    List<Unit> cargo = Board.of(state).cargo(unit);
    if (!cargo.isEmpty()) {
      notes.add(Note.of("Carrying", Words.units(cargo)).with("units", Units.ids(cargo)));
    }
    int group = NavalCombat.of(state).airGroup(unit);
    if (unit.has(Ships.CARRIER) && group < unit.rating(Ships.AIR_GROUP)) {
      notes.add(
          Note.of("Air group", group + " of " + unit.rating(Ships.AIR_GROUP))
              .hint("It is made good in port.")
              .warning());
    }
    return notes;
  }

  private static List<Note> badges(State state, Unit unit) {
    return Ships.isShip(unit) && unit.isOnMap() && Battle.of(state).is(Battle.DAMAGED, unit)
        ? List.of(Note.of("Damaged", "a second such hit sinks it").with("badge", "D").warning())
        : List.of();
  }

  private static List<Note> figures(State state, Power power) {
    Sea sea = Sea.of(state);
    List<Unit> convoys = sea.ships(power).stream().filter(it -> it.has(Ships.CONVOY)).toList();
    List<Unit> damaged = sea.board.inPool(power, Ships.REPAIR_POOL);
    List<Note> figures = new ArrayList<>();
    if (!convoys.isEmpty()) {
      long atSea = convoys.stream().filter(ship -> ship.hex() < 0).count();
      figures.add(Note.of("Convoy points at sea", atSea + " of " + convoys.size()));
    }
    if (!damaged.isEmpty()) {
      figures.add(
          Note.of("Ships to repair", Integer.toString(damaged.size())).hint(Words.units(damaged)));
    }
    return figures;
  }

  private static Overlay lanes(State state, Power power) {
    return Overlay.of("sea-lanes", "Supply by sea")
        .shade("Open to supply", "#4f9fd8", () -> waters(state, power, true))
        .shade("Cut", "#d9622b", () -> waters(state, power, false));
  }

  private static IntStream waters(State state, Power power, boolean open) {
    return Board.of(state).map().seaAreas().stream()
        .filter(area -> Navigation.of(state).carriesSupply(power, area) == open)
        .flatMapToInt(area -> Arrays.stream(area.hexes()));
  }
}
