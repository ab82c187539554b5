package org.salient.staff.internal.sea;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** Where in the world a power means to fight, by its doctrine's offensives. */
final class Theatres {
  /** The doctrine's section that lists the countries from which it takes its forces off. */
  static final String EVACUATES = "evacuates";

  /** An offensive of this worth makes its country a main front, which counts double. */
  private static final double MAIN_FRONT = 8;

  private final Council council;
  private final Coasts coasts;
  private final double sideshow;
  private final BitSet givenUp = new BitSet();
  private final Map<Integer, Double> offensives = new HashMap<>();

  Theatres(Council council) {
    this.council = council;
    coasts = Coasts.of(council.state());
    sideshow = council.get(SeaDials.SIDESHOW);
    for (String name : council.doctrine().section(EVACUATES).asTexts()) {
      council.map().countries().find(name).ifPresent(country -> givenUp.set(country.index()));
    }
  }

  /**
   * What the worth of a conquest is multiplied by: more in the country of an offensive, and less
   * elsewhere on a continent, where a war once begun has no end.
   */
  double weight(int hex) {
    if (isGivenUp(hex)) {
      return 0;
    }
    double offensive = offensive(hex);
    if (offensive > 0) {
      return 1 + Math.min(1, offensive / MAIN_FRONT);
    }
    return coasts.isContinent(hex) ? sideshow : 1;
  }

  boolean isGivenUp(int hex) {
    int country = council.map().countryIndex(hex);
    return country >= 0 && givenUp.get(country);
  }

  boolean isMainFront(int hex) {
    return offensive(hex) >= MAIN_FRONT;
  }

  private double offensive(int hex) {
    return offensives.computeIfAbsent(
        council.map().countryIndex(hex), key -> Worth.ofOffensive(council, hex));
  }
}
