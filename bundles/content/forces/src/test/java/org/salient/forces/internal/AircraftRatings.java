package org.salient.forces.internal;

import static java.lang.Math.min;
import static java.lang.Math.sqrt;

import java.util.List;

/** Rates a type of aircraft from its facts, as docs/forces.md explains. */
final class AircraftRatings {
  static final List<String> COLUMNS =
      List.of("air-to-air", "air-to-sea", "tactical", "strategic", "range", "cost");

  /** What the root of the bomb load is divided by, against ships, troops and factories. */
  private record Divisors(double sea, double land, double industry) {}

  private AircraftRatings() {}

  static void rate(Ratings plane) {
    double engines = plane.fact("engines");
    double speed = plane.fact("speed");
    double guns = plane.fact("light-guns") + 2 * plane.fact("heavy-guns");
    double fire = sqrt(guns + 4 * plane.fact("cannon")) / 2.5;
    boolean fighter = plane.word("type").equals("fighter");
    if (fighter) {
      plane.rate("air-to-air", (speed - 250) / 65 + fire - 1.5 * (engines - 1), 2, 9);
      plane.rate("range", 1.5 + plane.fact("range") / 400, 2, 9);
      plane.rate("cost", speed >= 650 || engines > 1 ? 3 : 2, 2, 3);
    } else {
      plane.rate("air-to-air", (speed - 180) / 150 + fire, 1, 5);
      plane.rate("range", 2 + plane.fact("range") / 320, 4, 20);
      plane.rate("cost", 1 + engines, 2, 4);
    }
    if (plane.fact("bombs") > 0) {
      bombing(plane);
    }
  }

  private static void bombing(Ratings plane) {
    Divisors divisors = divisors(plane.word("attack"));
    boolean heavy = plane.word("type").equals("heavy-bomber");
    double load = sqrt(plane.fact("bombs"));
    // Beyond two tonnes, more bombs do not help to hit a ship or a battery.
    double aimed = min(load, sqrt(2000));
    plane.rate("air-to-sea", aimed / divisors.sea(), 0, 5);
    plane.rate("tactical", aimed / divisors.land() / (heavy ? 1.5 : 1), 0, 5);
    plane.rate("strategic", load / divisors.industry() * (heavy ? 1.5 : 1), 0, 9);
  }

  private static Divisors divisors(String attack) {
    return switch (attack) {
      case "level" -> new Divisors(36, 15, 14);
      case "dive" -> new Divisors(8, 7, 30);
      case "assault" -> new Divisors(16, 7.5, 30);
      case "torpedo" -> new Divisors(8, 20, 20);
      case "patrol" -> new Divisors(16, 40, 40);
      case "fighter" -> new Divisors(30, 14, 70);
      default -> throw new IllegalArgumentException("Unknown attack '" + attack + "'");
    };
  }
}
