package org.salient.staff.internal.front;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.salient.model.Unit;
import org.salient.model.land.Supply;
import org.salient.model.map.Place;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Errands.Errand;
import org.salient.staff.internal.kit.Errands.Purpose;

/**
 * The units that stay behind the line: guards for the homeland's great places, and those that would
 * only block the roads. Each method takes the units that it uses from those that are free.
 */
final class Reserves {
  /** A great place gets a guard with the enemy this near, and any other factory with the next. */
  private static final int IN_SIGHT = 9;

  private static final int AT_THE_GATES = 4;

  /** From this ratio of strength on, the line is guard enough. */
  private static final double AT_EASE = 1.5;

  /** Quarters lie at least so far from the enemy, and at most so far from the unit. */
  private static final int OUT_OF_THE_WAY = 5;

  private static final int LONGEST_MARCH = 10;

  /** The units that wait in one place, and in it and round it. */
  private static final int QUARTERS = 2;

  private static final int CAMP = 6;

  private final Council council;
  private final Stretches stretches;
  private final Forces enemies;
  private final List<Place> places;

  Reserves(Council council, Stretches stretches, Forces enemies) {
    this.council = council;
    this.stretches = stretches;
    this.enemies = enemies;
    places = stretches.places();
  }

  void guard(Set<Unit> free, Map<Unit, Errand> errands) {
    Worth worth = council.once(Worth.class, Worth::new);
    List<Place> threatened =
        places.stream()
            .filter(it -> council.isHomeOf(council.power(), it.hex()))
            .filter(it -> isThreatened(it, worth.ofPlace(it.hex())))
            .sorted(Comparator.comparingDouble(it -> -worth.ofPlace(it.hex())))
            .toList();
    for (Place place : threatened) {
      Overland way = Overland.from(council.state(), place.hex());
      boolean held =
          council.board().unitsAt(place.hex()).stream()
              .anyMatch(it -> it.isLand() && !free.contains(it) && !errands.containsKey(it));
      Optional<Unit> guard =
          free.stream()
              .filter(it -> !held && !Worth.isHq(it) && !it.has("motorised"))
              .filter(it -> way.to(it.hex()) <= LONGEST_MARCH)
              .filter(it -> it.hex() == place.hex() || enemies.nearest(it.hex()) > 1)
              .min(Comparator.comparingInt(it -> 2 * way.to(it.hex()) + it.strength()));
      guard.ifPresent(free::remove);
      guard.ifPresent(unit -> errands.put(unit, new Errand(Purpose.GUARD, place, 0)));
    }
  }

  private boolean isThreatened(Place place, double worth) {
    boolean great = worth >= council.get(Dials.FORTRESS);
    return (great || place.factories() > 0)
        && stretches.behind(place.hex()).orElseThrow().balance() < AT_EASE
        && enemies.nearest(Overland.from(council.state(), place.hex()))
            <= (great ? IN_SIGHT : AT_THE_GATES);
  }

  /** The weakest of a crowd go into quarters, so that the strongest can get to the line. */
  void rest(Set<Unit> free, Map<Unit, Errand> errands) {
    Map<Place, Integer> lodgers = new HashMap<>();
    for (Stretch stretch : stretches.all()) {
      if (stretch.isCrowded()) {
        List<Place> quarters =
            places.stream().filter(it -> enemies.nearest(it.hex()) >= OUT_OF_THE_WAY).toList();
        List<Unit> corps = stretch.own.stream().filter(it -> !Worth.isHq(it)).toList();
        corps.stream()
            .filter(it -> free.contains(it) && !it.isDivision() && enemies.nearest(it.hex()) > 1)
            .sorted(
                Comparator.<Unit>comparingDouble(Worth::of)
                    .thenComparingInt(it -> -enemies.nearest(it.hex())))
            .limit(Math.round(stretch.excess() * corps.size()))
            .sorted(Comparator.comparing(it -> council.map().place(it.hex()).isEmpty()))
            .forEach(unit -> lodge(unit, quarters, lodgers).ifPresent(it -> errands.put(unit, it)));
      }
    }
    free.removeAll(errands.keySet());
  }

  private Optional<Errand> lodge(Unit unit, List<Place> quarters, Map<Place, Integer> lodgers) {
    Supply supply = Supply.of(council.state());
    return quarters.stream()
        .filter(it -> lodgers.getOrDefault(it, 0) < CAMP && march(unit, it) <= LONGEST_MARCH)
        .sorted(Comparator.comparingInt(it -> march(unit, it)))
        .filter(it -> supply.canTrace(unit, it.hex()))
        .findFirst()
        .map(
            place -> {
              boolean inside = lodgers.merge(place, 1, Integer::sum) <= QUARTERS;
              return new Errand(inside ? Purpose.QUARTER : Purpose.CAMP, place, 0);
            });
  }

  private int march(Unit unit, Place place) {
    return Overland.from(council.state(), place.hex()).to(unit.hex());
  }
}
