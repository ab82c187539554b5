package org.salient.sequence.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Events;
import org.salient.model.Impulse;
import org.salient.model.Phrases;
import org.salient.model.Weather;

/** The weather step. */
final class WeatherRoll {
  private static final String CARRY = "weather-carry";
  private static final String ADVANCE = "weather-advance";
  private static final int DIE = 10;

  private WeatherRoll() {}

  /** Reads the scenario's {@code weather}: one kind for everywhere, or a map of zones. */
  static void setUp(Editor editor, Data given) {
    Collection<String> kinds = WeatherChart.of(editor.content()).kinds();
    List<String> zones = Board.of(editor).map().weatherZones();
    if (given.kind() == Data.Kind.MAP) {
      for (Map.Entry<String, Data> entry : given.asMap().entrySet()) {
        String zone = ScenarioSetup.keyOf(entry).asId("weather zone", zones);
        Weather.set(editor, zone, entry.getValue().asId("weather", kinds));
      }
    } else if (!given.isNull()) {
      zones.forEach(zone -> Weather.set(editor, zone, given.asId("weather", kinds)));
    }
  }

  /** The boxes that the impulse marker moves in the present weather. */
  static int advance(State state) {
    return state.get(SequenceModule.ID, ADVANCE).asInt(1);
  }

  static void run(Play play) {
    boolean opening = play.turn() == 1 && Impulse.of(play).number() == 0;
    if (!opening || play.scenario().get("weather").isNull()) {
      int roll = play.roll("weather", DIE) + play.get(SequenceModule.ID, CARRY).asInt(0);
      WeatherChart.Result result =
          WeatherChart.of(play.content()).result(Calendar.of(play).period(play.turn()), roll);
      result.zones().forEach((zone, weather) -> Weather.set(play, zone, weather));
      play.set(SequenceModule.ID, ADVANCE, result.advance());
      play.set(SequenceModule.ID, CARRY, result.carry());
    }
    report(play);
  }

  private static void report(Play play) {
    Map<String, String> zones = new LinkedHashMap<>();
    Map<String, List<String>> bad = new LinkedHashMap<>();
    for (String zone : Board.of(play).map().weatherZones()) {
      String weather = Weather.of(play).in(zone);
      zones.put(zone, weather);
      if (!weather.equals(Weather.FINE)) {
        bad.computeIfAbsent(weather, key -> new ArrayList<>()).add(zone.replace('-', ' '));
      }
    }
    List<String> parts = new ArrayList<>();
    bad.forEach(
        (weather, where) ->
            parts.add(
                weather
                    + " in the "
                    + Phrases.series(where)
                    + (where.size() > 1 ? " zones" : " zone")));
    String text =
        "Weather: " + (parts.isEmpty() ? "fine everywhere" : String.join("; ", parts)) + ".";
    play.emit(Event.of(Events.WEATHER, text).with("zones", zones));
  }
}
