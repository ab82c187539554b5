package org.salient.politics.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.map.Country;

/** The political tables of one game, and the scenario's own settings. */
final class Rules {
  static final int DIE = 10;

  private Rules() {}

  static Data scenario(State state) {
    return state.scenario().get("modules").get(PoliticsModule.ID);
  }

  static Data all(State state) {
    Data named = scenario(state).get("tables");
    String name = named.asText("tables/politics");
    Data tables = state.content().find(name);
    if (tables.isNull()) {
      throw named.error(Names.unknown("document", name, state.content().names("")));
    }
    return tables;
  }

  static Data of(State state, String section) {
    return all(state).get(section);
  }

  static Data of(State state, Power power) {
    return of(state, "powers").get(power.id());
  }

  static Data of(State state, Country country) {
    return of(state, "countries").get(country.id());
  }

  static Power power(State state, Data name) {
    Powers powers = Powers.of(state);
    return powers.get(name.asId("power", powers.all().stream().map(Power::id).toList()));
  }

  static List<Power> powers(State state, Data names) {
    return names.asItems().stream().map(name -> power(state, name)).toList();
  }

  static List<Country> countries(State state, Data names) {
    return names.asItems().stream().map(Board.of(state).map().countries()::named).toList();
  }

  /** Whether a list of pairs holds these two powers. */
  static boolean pairs(State state, Data list, Power one, Power other) {
    return list.asList().stream()
        .anyMatch(pair -> powers(state, pair).containsAll(List.of(one, other)));
  }

  /** In a map whose keys are numbers, the value under the highest that is reached. */
  static Data reached(Data steps, int number) {
    TreeMap<Integer, Data> sorted = new TreeMap<>();
    steps.asMap().forEach((key, value) -> sorted.put(key(key, value).asInt(), value));
    Map.Entry<Integer, Data> step = sorted.floorEntry(number);
    return step != null ? step.getValue() : sorted.firstEntry().getValue();
  }

  /** A map's key, as a value that errors can point to. */
  static Data key(String key, Data value) {
    return Data.of(key).at(value.origin());
  }

  static int year(State state) {
    return Calendar.of(state).year(state.turn());
  }
}
