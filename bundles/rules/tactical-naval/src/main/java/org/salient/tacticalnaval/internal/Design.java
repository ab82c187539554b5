package org.salient.tacticalnaval.internal;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A type of platform.
 *
 * @param role what a doctrine's ROLE calls it
 * @param missile "AAM" or "ASM" for a missile
 * @param signature the part of their range, up to 1, at which eyes and radars find it
 * @param endurance the seconds for which it runs or flies
 * @param fuze how near a weapon must come to strike
 * @param hangar the aircraft aboard, by type
 */
record Design(
    String id,
    ObjectClass kind,
    String shape,
    String role,
    @Nullable String missile,
    double length,
    double hull,
    double signature,
    double endurance,
    double fuze,
    Handling handling,
    List<Fit> sensors,
    List<Weapon> weapons,
    @Nullable Weapon warhead,
    Map<String, Integer> hangar,
    String doctrine) {

  static final List<String> ROLES =
      List.of("CAPITAL", "CRUISER", "ESCORT", "CARRIER", "MERCHANT", "DECOY", "OTHER");

  /** A sensor as it is fitted. */
  record Fit(Sensor sensor, double range) {}

  /**
   * How it moves. Altitudes are below 0 under water.
   *
   * @param turn degrees a second
   * @param usual the altitude that it keeps unless told otherwise
   * @param climb metres a second, up or down
   */
  record Handling(
      double least,
      double loiter,
      double transit,
      double most,
      double turn,
      double floor,
      double ceiling,
      double usual,
      double periscope,
      double climb) {}

  boolean isDecoy() {
    return role.equals("DECOY");
  }
}
