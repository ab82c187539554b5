package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.salient.api.Event;
import org.salient.api.decision.Option;
import org.salient.model.Phrases;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** Phrases for prompts, refusals and the log. */
final class Words {
  private static final int MOST_NAMES = 4;

  private Words() {}

  /** "Yamato, Nagato and 3 convoy points", cut short if there are many. */
  static String units(List<Unit> units) {
    List<String> names = new ArrayList<>();
    Map<String, Integer> convoys = new TreeMap<>();
    for (Unit unit : units) {
      if (unit.has(Ships.CONVOY)) {
        convoys.merge(unit.type().name().toLowerCase(Locale.ROOT), 1, Integer::sum);
      } else {
        names.add(unit.label());
      }
    }
    if (names.size() > MOST_NAMES) {
      List<String> rest = names.subList(MOST_NAMES - 1, names.size());
      String others = rest.size() + " others";
      rest.clear();
      names.add(others);
    }
    convoys.forEach((type, number) -> names.add(Phrases.count(number, type)));
    return Phrases.series(names);
  }

  /** The units with a regular verb that agrees with them. */
  static String units(List<Unit> units, String verb) {
    return units(units) + " " + verb + (units.size() == 1 ? "s" : "");
  }

  /** A type of round or a sort of fire, in a sentence. */
  static String fire(String id) {
    return id.equals(SeaBattle.ASW) ? "anti-submarine" : id.replace('-', ' ');
  }

  static String capital(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  static List<Option> options(List<Unit> units) {
    return units.stream().map(Unit::option).toList();
  }

  static Event event(String type, String text, List<Unit> units) {
    return Event.of(type, text)
        .with("units", Units.ids(units))
        .with("power", units.get(0).power().id());
  }
}
