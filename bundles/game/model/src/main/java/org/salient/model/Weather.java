package org.salient.model;

import java.util.Arrays;
import org.salient.api.Derived;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;

/** The weather of one state, zone by zone. What it does is for each service's own tables. */
public final class Weather {
  public static final String FINE = "fine";
  public static final String RAIN = "rain";
  public static final String STORM = "storm";
  public static final String SNOW = "snow";
  public static final String BLIZZARD = "blizzard";

  private static final Derived<Weather> KEY = Derived.of("weather", Weather::new);

  private final State state;
  private final WorldMap map;
  private final String[] byZone;

  private Weather(State state) {
    this.state = state;
    map = state.get(Board.MAP);
    byZone = new String[map.weatherZones().size()];
    Arrays.fill(byZone, FINE);
    Tables.follow(
        state,
        Tables.WEATHER,
        (zone, before, after) -> {
          int index = map.weatherZones().indexOf(zone);
          if (index >= 0) {
            byZone[index] = after.asText(FINE);
          }
        });
  }

  public static Weather of(State state) {
    return state.get(KEY);
  }

  /** The id of the weather in a hex. */
  public String at(int hex) {
    return byZone[map.weatherZoneIndex(hex)];
  }

  /** The id of the weather in a sea area. */
  public String at(SeaArea area) {
    return in(area.weatherZone());
  }

  /** The id of the weather in a zone. */
  public String in(String zone) {
    return state.get(Tables.WEATHER, zone).asText(FINE);
  }

  /** Sets the weather in a zone. */
  public static void set(Editor editor, String zone, String weather) {
    editor.set(Tables.WEATHER, zone, weather.equals(FINE) ? null : weather);
  }
}
