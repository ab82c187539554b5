package org.salient.air.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Display;
import org.salient.model.Note;
import org.salient.model.Overlay;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.air.Aviation;
import org.salient.model.map.HexGrid;

/** What clients show of the air war. */
final class AirDisplay {
  private AirDisplay() {}

  static void register(Registrar registrar) {
    Display.UNIT_NOTES.add(registrar, AirDisplay::unit);
    Display.BADGES.add(registrar, AirDisplay::badges);
    Display.HEX_NOTES.add(registrar, AirDisplay::hex);
    Display.OVERLAYS.add(
        registrar,
        (state, power) ->
            List.of(
                ranges(state, "air-cover", "Your air cover", () -> List.of(power)),
                ranges(
                    state,
                    "air-threat",
                    "Enemy air cover",
                    () -> Powers.of(state).enemies(power))));
  }

  private static List<Note> unit(State state, Unit unit) {
    if (!Wings.isAircraft(unit)) {
      return List.of();
    }
    Wings wings = Wings.of(state);
    int range = wings.range(unit);
    String intercepts = wings.isFighter(unit) ? ", intercepts at " + wings.halfRange(unit) : "";
    return List.of(
        Note.of("Range", range + " hexes" + intercepts + ", rebases " + 2 * range)
            .with("radius", range));
  }

  private static List<Note> badges(State state, Unit unit) {
    if (!Aviation.flies(unit)) {
      return List.of();
    }
    return Flight.of(state, unit).stream()
        .map(
            flight ->
                Note.of("In the air", "over " + Words.place(state, flight.hex()))
                    .with("hex", Words.name(state, flight.hex()))
                    .with("badge", "F"))
        .toList();
  }

  private static List<Note> hex(State state, int hex) {
    if (!Board.of(state).map().isLand(hex)) {
      return List.of();
    }
    Bases bases = Wings.of(state).bases;
    int capacity = bases.capacity(hex);
    return List.of(
        Note.of(
            "Air base",
            capacity == 0 ? "none" : bases.based(hex).size() + " of " + capacity + " aircraft"));
  }

  private static Overlay ranges(
      State state, String id, String title, Supplier<List<Power>> powers) {
    Wings wings = Wings.of(state);
    Supplier<BitSet> fighters =
        () ->
            reach(state, powers.get(), unit -> wings.isFighter(unit) ? wings.halfRange(unit) : -1);
    Supplier<IntStream> bombersOnly =
        () -> {
          BitSet hexes =
              reach(state, powers.get(), it -> wings.isFighter(it) ? -1 : wings.range(it));
          hexes.andNot(fighters.get());
          return hexes.stream();
        };
    return Overlay.of(id, title)
        .shade("Ready fighters can intercept", "#0072b2", () -> fighters.get().stream())
        .shade("Only bombers and transports reach", "#e69f00", bombersOnly);
  }

  private static BitSet reach(State state, List<Power> powers, ToIntFunction<Unit> range) {
    BitSet hexes = new BitSet();
    HexGrid grid = Board.of(state).map().grid();
    for (Power power : powers) {
      for (Unit unit : Wings.of(state).available(power)) {
        if (unit.hex() >= 0 && range.applyAsInt(unit) >= 0) {
          Arrays.stream(grid.within(unit.hex(), range.applyAsInt(unit))).forEach(hexes::set);
        }
      }
    }
    return hexes;
  }
}
