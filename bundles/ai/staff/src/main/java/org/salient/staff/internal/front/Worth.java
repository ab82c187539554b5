package org.salient.staff.internal.front;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.model.politics.Politics;
import org.salient.staff.internal.kit.Council;

/** What units and hexes are worth to a power, in points. */
public final class Worth {
  /** The doctrine's section that multiplies the worth of places, by name. */
  public static final String OBJECTIVES = "objectives";

  /** The doctrine's section that gives the worth of clearing any hex of a country, by name. */
  public static final String OFFENSIVES = "offensives";

  private static final Derived<List<Place>> PLACES = Derived.of("staff.places", Worth::findPlaces);
  private static final Derived<Map<Terms, Prices>> PRICES =
      Derived.of("staff.prices", state -> new HashMap<>());
  private static final int PRICES_KEPT = 8;
  private static final double ANY_UNIT = 4;
  private static final double HEADQUARTERS = 12;
  private static final double ARMOUR = 1.3;
  private static final double RAILWAY = 1.5;

  /** In the last turn objectives are all that counts. */
  private static final double LAST_TURN = 2;

  private final WorldMap map;
  private final double ground;
  private final Prices prices;

  /** All that the worth of places and offensives depends on, besides the map. */
  private record Terms(
      double city,
      double capital,
      double industry,
      double oil,
      double prize,
      Data objectives,
      Data offensives) {}

  /** The worth of each place that has any, and of an offensive in each country. */
  private static final class Prices {
    final HexNumbers hexes = new HexNumbers();
    final List<Place> worthy = new ArrayList<>();
    final double[] places;
    final double[] offensives;

    Prices(State state, Terms terms) {
      WorldMap map = Board.of(state).map();
      Map<Place, Double> emphasis = new HashMap<>();
      // A doctrine serves on any map, so a place that this map lacks is no fault.
      terms
          .objectives()
          .asMap()
          .forEach(
              (name, factor) ->
                  map.places()
                      .find(name)
                      .ifPresent(place -> emphasis.put(place, factor.asDecimal().doubleValue())));
      Set<Place> prizes = new HashSet<>(Score.of(state).objectives());
      places = new double[state.get(PLACES).size()];
      for (Place place : state.get(PLACES)) {
        double plain =
            (place.isCity() || (place.isPort() && emphasis.containsKey(place)) ? terms.city() : 0)
                + (isSeatOfGovernment(map, place) ? terms.capital() : 0)
                + terms.industry() * works(place)
                + terms.oil() * place.oil()
                + (prizes.contains(place) ? terms.prize() : 0);
        places[hexes.size()] = plain * emphasis.getOrDefault(place, 1.0);
        hexes.add(place.hex());
        if (plain > 0) {
          worthy.add(place);
        }
      }
      offensives = new double[map.countries().size()];
      for (Map.Entry<String, Data> entry : terms.offensives().asMap().entrySet()) {
        map.countries()
            .find(entry.getKey())
            .ifPresent(
                country ->
                    offensives[country.index()] += entry.getValue().asDecimal().doubleValue());
      }
    }
  }

  public Worth(Council council) {
    map = council.map();
    ground = council.get(Dials.GROUND);
    State state = council.state();
    boolean last = state.turn() >= Calendar.of(state).turns();
    Terms terms =
        new Terms(
            council.get(Dials.CITY),
            Politics.isOn(state) ? council.get(Dials.CAPITAL) : 0,
            council.get(Dials.INDUSTRY),
            council.get(Dials.OIL),
            council.get(Dials.OBJECTIVE) * (last ? LAST_TURN : 1),
            council.doctrine().section(OBJECTIVES),
            council.doctrine().section(OFFENSIVES));
    Map<Terms, Prices> known = state.get(PRICES);
    if (known.size() > PRICES_KEPT) {
      known.clear();
    }
    prices = known.computeIfAbsent(terms, key -> new Prices(state, terms));
  }

  /**
   * The places that can be objectives: those that count towards victory, cities, works, and the
   * ports that the doctrine names.
   */
  static List<Place> places(Council council) {
    return council.once(Worth.class, Worth::new).prices.worthy;
  }

  private static List<Place> findPlaces(State state) {
    Set<Place> prizes = new HashSet<>(Score.of(state).objectives());
    return Board.of(state).map().places().stream()
        .filter(
            place -> prizes.contains(place) || place.isCity() || place.isPort() || works(place) > 0)
        .toList();
  }

  private static int works(Place place) {
    return place.factories() + place.resources() + place.oil();
  }

  public static double of(Unit unit) {
    double body = unit.isDivision() ? ANY_UNIT / 2 : ANY_UNIT;
    double arms = unit.strength() * (unit.has("armour") || unit.has("mechanised") ? ARMOUR : 1);
    return body + arms + (isHq(unit) ? HEADQUARTERS : 0);
  }

  public static double of(List<Unit> units) {
    double sum = 0;
    for (Unit unit : units) {
      sum += of(unit);
    }
    return sum;
  }

  public static boolean isHq(Unit unit) {
    return unit.has("hq");
  }

  /** What clearing a hex is worth besides, where the doctrine seeks a decision at any price. */
  public static double ofOffensive(Council council, int hex) {
    int country = council.map().countryIndex(hex);
    return country < 0 ? 0 : council.once(Worth.class, Worth::new).prices.offensives[country];
  }

  /** The worth of holding a hex. */
  public double ofHex(int hex) {
    return ground * (map.hasRail(hex) ? RAILWAY : 1) + ofPlace(hex);
  }

  /** A colony does not fall with its capital. */
  private static boolean isSeatOfGovernment(WorldMap map, Place place) {
    return place.isCapital()
        && map.country(place.hex()).filter(it -> it.owner().equals(it.id())).isPresent();
  }

  /** The worth of the place in a hex. Where it is above 0, the hex is a strategic objective. */
  public double ofPlace(int hex) {
    int number = prices.hexes.find(hex);
    return number < 0 ? 0 : prices.places[number];
  }
}
