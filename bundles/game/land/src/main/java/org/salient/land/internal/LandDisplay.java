package org.salient.land.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Display;
import org.salient.model.Note;
import org.salient.model.Overlay;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.Supply;
import org.salient.model.land.Zoc;

/** What the land rules show in a client: overlays, and the effects of a hex. */
final class LandDisplay {
  private LandDisplay() {}

  static void register(Registrar registrar) {
    Display.OVERLAYS.add(
        registrar, (state, power) -> List.of(supply(state, power), zones(state, power)));
    Display.HEX_NOTES.add(registrar, LandDisplay::effects);
  }

  private static Overlay supply(State state, Power power) {
    Board board = Board.of(state);
    Supply supply = Supply.of(state);
    return Overlay.of("supply", "Supply")
        .shade(
            "In supply",
            "#009e73",
            () ->
                supply.suppliedHexes(power).stream().filter(hex -> board.isFriendlyHex(hex, power)))
        .shade(
            "Units out of supply",
            "#d55e00",
            () ->
                board.onMap(power).stream()
                    .filter(unit -> !supply.isSupplied(unit))
                    .mapToInt(Unit::hex)
                    .distinct());
  }

  private static Overlay zones(State state, Power power) {
    Board board = Board.of(state);
    return Overlay.of("zoc", "Zones of control")
        .shade(
            "Enemy zone of control",
            "#e69f00",
            () ->
                board.onMap().stream()
                    .filter(unit -> unit.hex() >= 0 && board.powers().atWar(power, unit.power()))
                    .flatMapToInt(unit -> Arrays.stream(board.map().grid().within(unit.hex(), 1)))
                    .distinct()
                    .filter(hex -> Zoc.of(state).isEnemyZoc(hex, power)));
  }

  private static List<Note> effects(State state, int hex) {
    Ground ground = Ground.of(state);
    LandTables.Terrain terrain = ground.terrain(hex);
    if (!terrain.isPassable()) {
      return List.of();
    }
    LandTables.Climate climate = ground.climate(hex);
    List<Note> notes = new ArrayList<>();
    notes.add(
        Note.of(
            "Movement cost",
            "%d on foot, %d motorised"
                .formatted(terrain.foot() * climate.cost(), terrain.motorised() * climate.cost())));
    if (terrain.defence() > 1) {
      notes.add(Note.of("Defence", "×" + terrain.defence()));
    }
    if (terrain.shift() + climate.shift() != 0) {
      notes.add(Note.of("Attacks on it", Words.columns(terrain.shift() + climate.shift())));
    }
    notes.add(Note.of("Supply range", Integer.toString(climate.supply())));
    return notes;
  }
}
