package org.salient.land.internal;

import java.util.Arrays;
import java.util.List;
import org.salient.api.Event;
import org.salient.model.Phrases;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.WorldMap;

/** Phrases for prompts, refusals and the log. */
final class Words {
  private Words() {}

  /** "A", "A and B" or "A, B and C". */
  static String units(List<Unit> units) {
    return Phrases.series(units.stream().map(Unit::label).toList());
  }

  /** The units with a regular verb that agrees with them. */
  static String units(List<Unit> units, String verb) {
    return units(units) + " " + verb + (units.size() == 1 ? "s" : "");
  }

  static String columns(int shift) {
    return Phrases.signed(shift) + (Math.abs(shift) == 1 ? " column" : " columns");
  }

  static String plain(String id) {
    return id.replace('-', ' ');
  }

  static String title(String id) {
    return Character.toUpperCase(id.charAt(0)) + plain(id.substring(1));
  }

  static List<String> hexes(WorldMap map, int[] path) {
    return Arrays.stream(path).mapToObj(map.grid()::name).toList();
  }

  /** A log entry that a client can show on the map. */
  static Event event(String type, String text, WorldMap map, int hex, List<Unit> units) {
    return Event.of(type, text)
        .with("hex", map.grid().name(hex))
        .with("units", Units.ids(units))
        .with("power", units.get(0).power().id());
  }
}
