package org.salient.politics.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Counters;
import org.salient.model.map.Country;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;

/** What politics need to know of each country. It depends on the map and the counters alone. */
final class Atlas {
  private static final Derived<Atlas> KEY = Derived.of("politics.atlas", Atlas::new);

  private final WorldMap map;
  private final Map<Integer, List<Place>> places = new HashMap<>();
  private final Map<String, List<Country>> possessions = new HashMap<>();
  private final Map<String, List<Data>> counters = new HashMap<>();
  private final Map<Country, int[]> borders = new HashMap<>();
  private final Map<Country, List<SeaArea>> shores = new HashMap<>();

  private Atlas(State state) {
    map = Board.of(state).map();
    for (Place place : map.places()) {
      places.computeIfAbsent(map.countryIndex(place.hex()), key -> new ArrayList<>()).add(place);
    }
    for (Country country : map.countries()) {
      if (!isSovereign(country)) {
        possessions.computeIfAbsent(country.owner(), key -> new ArrayList<>()).add(country);
      }
    }
    for (Data row : Counters.all(state.content()).values()) {
      counters.computeIfAbsent(row.get("country").asText(), key -> new ArrayList<>()).add(row);
    }
  }

  static Atlas of(State state) {
    return state.get(KEY);
  }

  static boolean isSovereign(Country country) {
    return country.owner().equals(country.id());
  }

  /** Where to look for a country on the map. */
  static int centre(Country country) {
    return country.capital().map(Place::hex).orElseGet(country::labelHex);
  }

  List<Place> places(Country country) {
    return places.getOrDefault(country.index(), List.of());
  }

  List<Place> factories(Country country) {
    return places(country).stream().filter(place -> place.factories() > 0).toList();
  }

  List<Country> possessions(Country country) {
    return possessions.getOrDefault(country.id(), List.of());
  }

  List<Data> counters(Country country) {
    return counters.getOrDefault(country.id(), List.of());
  }

  /** The foreign land hexes that touch a country. */
  IntStream border(Country country) {
    return IntStream.of(
        borders.computeIfAbsent(
            country,
            key ->
                IntStream.of(country.hexes())
                    .flatMap(hex -> IntStream.of(map.grid().within(hex, 1)))
                    .filter(hex -> map.isLand(hex) && !country.contains(hex))
                    .distinct()
                    .toArray()));
  }

  List<SeaArea> shores(Country country) {
    return shores.computeIfAbsent(
        country,
        key ->
            IntStream.of(country.hexes())
                .boxed()
                .flatMap(hex -> map.seaAreas(hex).stream())
                .distinct()
                .toList());
  }
}
