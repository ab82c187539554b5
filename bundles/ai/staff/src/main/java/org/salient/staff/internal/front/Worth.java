package org.salient.staff.internal.front;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.map.Country;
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
  private static final double ANY_UNIT = 4;
  private static final double HEADQUARTERS = 12;
  private static final double ARMOUR = 1.3;
  private static final double RAILWAY = 1.5;

  /** In the last turn objectives are all that counts. */
  private static final double LAST_TURN = 2;

  private final WorldMap map;
  private final double ground;
  private final double city;
  private final double capital;
  private final double industry;
  private final Map<Integer, Double> prizes = new HashMap<>();
  private final Map<Integer, Double> emphasis = new HashMap<>();

  public Worth(Council council) {
    map = council.map();
    ground = council.get(Dials.GROUND);
    city = council.get(Dials.CITY);
    capital = Politics.isOn(council.state()) ? council.get(Dials.CAPITAL) : 0;
    industry = council.get(Dials.INDUSTRY);
    boolean last = council.state().turn() >= Calendar.of(council.state()).turns();
    double prize = council.get(Dials.OBJECTIVE) * (last ? LAST_TURN : 1);
    Score.of(council.state()).objectives().forEach(place -> prizes.put(place.hex(), prize));
    // A doctrine serves on any map, so a place that this map lacks is no fault.
    for (Map.Entry<String, Data> entry :
        council.doctrine().section(OBJECTIVES).asMap().entrySet()) {
      double factor = entry.getValue().asDecimal().doubleValue();
      map.places().find(entry.getKey()).ifPresent(place -> emphasis.put(place.hex(), factor));
    }
  }

  /** The places that can be objectives: those that count towards victory, cities and works. */
  static List<Place> places(Council council) {
    return council.state().get(PLACES);
  }

  private static List<Place> findPlaces(State state) {
    Set<Place> prizes = new HashSet<>(Score.of(state).objectives());
    return Board.of(state).map().places().stream()
        .filter(place -> prizes.contains(place) || place.isCity() || works(place) > 0)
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
    String country = council.map().country(hex).map(Country::id).orElse("");
    return council.doctrine().section(OFFENSIVES).asMap().entrySet().stream()
        .filter(entry -> Names.fold(entry.getKey()).equals(country))
        .mapToDouble(entry -> entry.getValue().asDecimal().doubleValue())
        .sum();
  }

  /** The worth of holding a hex. */
  public double ofHex(int hex) {
    return ground * (map.hasRail(hex) ? RAILWAY : 1) + ofPlace(hex);
  }

  /** A colony does not fall with its capital. */
  private boolean isSeatOfGovernment(Place place) {
    return place.isCapital()
        && map.country(place.hex()).filter(it -> it.owner().equals(it.id())).isPresent();
  }

  /** The worth of the place in a hex. Where it is above 0, the hex is a strategic objective. */
  public double ofPlace(int hex) {
    Optional<Place> found = map.place(hex);
    if (found.isEmpty()) {
      return 0;
    }
    Place place = found.get();
    double plain =
        (place.isCity() ? city : 0)
            + (isSeatOfGovernment(place) ? capital : 0)
            + industry * works(place)
            + prizes.getOrDefault(hex, 0.0);
    return plain * emphasis.getOrDefault(hex, 1.0);
  }
}
