package org.salient.tacticalnaval.internal;

import java.util.List;
import java.util.stream.Stream;
import org.salient.api.data.Data;

/** The ways to find a contact, the most exact first. */
enum Sensor {
  FC_RADAR("FCRadar", 100),
  VISUAL("Visual", 95),
  RADAR("Radar", 90),
  ACTIVE_SONAR("Active Sonar", 85),
  INFRARED("Infrared", 75),
  MAD("MAD", 75),
  SONOBUOY("Sonobuoy", 65),
  PASSIVE_SONAR("Passive Sonar", 55),
  ESM("ESM", 35),
  ACTIVE_INTERCEPT("Active Intercept", 35);

  static final List<String> TITLES = Stream.of(values()).map(sensor -> sensor.title).toList();

  /** The part of its range at which a sensor finds a periscope or the wake of a torpedo. */
  private static final double FEATHER = 0.08;

  private static final double WAVE_TOPS = 30;
  private static final double LOW_FLIGHT = 500;

  final String title;

  /** The confidence that a solution from it can reach. */
  final int quality;

  Sensor(String title, int quality) {
    this.title = title;
    this.quality = quality;
  }

  static Sensor read(Data typed) {
    return values()[Figures.place(typed, "sensor", TITLES)];
  }

  /** The part of its range, up to 1, at which one platform's sensor finds another. */
  double reach(Platform own, Platform other, Waters waters) {
    double size = other.design.signature();
    return switch (this) {
      case VISUAL -> own.isDeep() ? 0 : size * waters.sight() * showing(other);
      case RADAR, FC_RADAR -> own.isSubmerged() ? 0 : size * echo(other);
      case INFRARED -> own.isSubmerged() || other.isSubmerged() ? 0 : size;
      case ESM -> !own.isDeep() && other.radiates() ? 1 : 0;
      case ACTIVE_INTERCEPT -> other.uses(ACTIVE_SONAR) ? waters.sound(own, other) : 0;
      case ACTIVE_SONAR -> waters.sound(own, other);
      case PASSIVE_SONAR ->
          waters.sound(own, other) * (0.3 + 0.7 * other.haste()) * (1 - own.haste() / 2);
      case SONOBUOY ->
          own.altitude <= LOW_FLIGHT && other.isSubmerged() ? waters.sound(own, other) : 0;
      case MAD -> own.altitude <= LOW_FLIGHT && other.kind == ObjectClass.SUB ? 1 : 0;
    };
  }

  private static double showing(Platform other) {
    return other.isDeep() ? 0 : other.isSubmerged() ? FEATHER : 1;
  }

  private static double echo(Platform other) {
    if (other.kind == ObjectClass.WEAP) {
      return 0;
    }
    return other.kind.flies() && other.altitude < WAVE_TOPS ? 0.5 : showing(other);
  }
}
