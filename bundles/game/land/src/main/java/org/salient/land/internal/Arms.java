package org.salient.land.internal;

import java.util.Comparator;
import java.util.List;
import org.salient.model.Unit;

/** What the land rules read from a unit's traits and ratings. */
final class Arms {
  /** The heaviness of armour; mechanised units come next. */
  static final int ARMOUR = 2;

  static final int MECHANISED = 1;

  /** The cheapest loss first: divisions, then the weak and the slow. Headquarters go last. */
  static final Comparator<Unit> LEAST_VALUED =
      Comparator.comparing(Arms::isHq)
          .thenComparing(Unit::isCorps)
          .thenComparingInt(unit -> unit.strength() + 2 * heaviness(unit))
          .thenComparingInt(Unit::move)
          .thenComparing(Comparator.naturalOrder());

  private Arms() {}

  static boolean isHq(Unit unit) {
    return unit.has("hq");
  }

  static int hqRating(Unit hq) {
    return hq.rating("reorganisation");
  }

  static int heaviness(Unit unit) {
    return unit.has("armour") ? ARMOUR : unit.has("mechanised") ? MECHANISED : 0;
  }

  static int heaviest(List<Unit> units) {
    int heaviest = 0;
    for (Unit unit : units) {
      heaviest = Math.max(heaviest, heaviness(unit));
    }
    return heaviest;
  }

  /** How much of one heaviness there is among some units, in divisions. A corps counts as two. */
  static int count(List<Unit> units, int heaviness) {
    int divisions = 0;
    for (Unit unit : units) {
      if (heaviness(unit) == heaviness) {
        divisions += unit.isDivision() ? 1 : 2;
      }
    }
    return divisions;
  }
}
