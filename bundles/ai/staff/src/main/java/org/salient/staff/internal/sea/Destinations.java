package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.model.Location;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.staff.internal.kit.Council;

/** Where a unit would best be shipped to, and how much nearer to that a port or a sea area is. */
final class Destinations {
  /** What each sea area on the way leaves of the worth of a posting. */
  static final double DISTANCE = 0.9;

  /** A long voyage also keeps the ship from its next one, which counts in the choice of goal. */
  private static final double TURNROUND = 0.85;

  /** A unit leaves its post only for one that is this many times as good. */
  static final double INERTIA = 1.3;

  /** A posting is worth this much at least. */
  private static final double WORTHWHILE = 2;

  private final Admiralty admiralty;
  private final Postings postings;
  private final List<Integer> shores = new ArrayList<>();
  private final Map<String, List<Integer>> wanting = new HashMap<>();

  /** A hex that wants a unit, and what the unit is worth there after the voyage. */
  record Destination(int hex, double worth) {}

  Destinations(Admiralty admiralty) {
    this.admiralty = admiralty;
    postings = admiralty.postings();
    Council council = admiralty.council();
    Coasts.of(council.state()).ports().stream()
        .map(Place::hex)
        .filter(postings::isOurs)
        .forEach(shores::add);
    council.army().stream()
        .map(Unit::hex)
        .distinct()
        .filter(hex -> !council.map().seaAreas(hex).isEmpty() && !isPort(hex))
        .flatMap(
            hex ->
                IntStream.concat(IntStream.of(hex), Coasts.of(council.state()).neighbours(hex))
                    .boxed())
        .distinct()
        .filter(
            hex -> postings.isOurs(hex) && !isPort(hex) && !council.map().seaAreas(hex).isEmpty())
        .filter(this::isBeachhead)
        .forEach(shores::add);
  }

  boolean isPort(int hex) {
    return admiralty.board().map().place(hex).filter(Place::isPort).isPresent();
  }

  /** Whether our troops on a coast have no port near them. */
  private boolean isBeachhead(int hex) {
    WorldMap map = admiralty.board().map();
    return Coasts.of(admiralty.council().state()).hinterland(hex).stream()
        .takeWhile(place -> map.distance(hex, place.hex()) <= 3)
        .noneMatch(place -> place.isPort() && postings.isOurs(place.hex()));
  }

  /** The best posting for a unit that starts from a port or a box. */
  Optional<Destination> best(Unit unit, Location from) {

    Destination best = null;
    double most = 0;
    for (int hex : wanting(unit)) {
      if (unit.hex() < 0 || !getsThereAlone(unit, hex)) {
        int steps = steps(from, hex);
        double worth = postings.want(unit, hex) * Math.pow(DISTANCE, steps);
        double rank = worth * Math.pow(TURNROUND, steps);
        if (rank > most && postings.admits(hex, unit)) {
          most = rank;
          best = new Destination(hex, worth);
        }
      }
    }
    admiralty.council().desk().spend(wanting(unit).size());
    return Optional.ofNullable(best);
  }

  private boolean getsThereAlone(Unit unit, int hex) {
    return unit.isLand()
        ? Coasts.of(admiralty.council().state()).within(unit.hex(), hex, 2 * Coasts.HINTERLAND)
        : admiralty.board().map().distance(unit.hex(), hex) <= 2 * unit.rating(Air.RANGE);
  }

  /** The shores with any use for units of a type. Infantry alone can land outside a port. */
  private List<Integer> wanting(Unit unit) {
    return wanting.computeIfAbsent(
        unit.type().id() + unit.size(),
        key ->
            shores.stream()
                .filter(hex -> isPort(hex) || (unit.isLand() && unit.has("infantry")))
                .filter(hex -> postings.want(unit, hex) >= WORTHWHILE)
                .toList());
  }

  /** The sea areas that a ship enters on its way to a shore. */
  int steps(Location from, int hex) {
    int least = from.hex() == hex ? 0 : Chart.FAR;
    for (SeaArea area : admiralty.board().map().seaAreas(hex)) {
      least = Math.min(least, admiralty.chart().steps(from, area));
    }
    return least;
  }

  /** What shipping a unit from where it stands would gain, which may be less than nothing. */
  double gain(Unit unit, Destination destination) {
    return destination.worth() - INERTIA * postings.want(unit, unit.hex()) - WORTHWHILE;
  }
}
