package org.salient.staff.internal.air;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.air.Missions;
import org.salient.staff.internal.kit.Council;

/** What the air force could gain in an impulse, for the choice of action. */
public final class AirProspects {
  /** What a raid on industry or on a port is taken to be worth, in points. */
  private static final double RAID = 4;

  /** A bomber with fewer factors than this seldom finds a raid that pays. */
  private static final double WORTH_FLYING = 3;

  private final long raiders;

  public AirProspects(Council council) {
    boolean on = council.state().hasContributions(Missions.KINDS);
    raiders = on ? raiders(council) : 0;
  }

  /** The gain with so many air missions. */
  public double flying(int missions) {
    return RAID * (double) Math.min(raiders, missions);
  }

  private static long raiders(Council council) {
    Aviation aviation = Aviation.of(council.state());
    List<Unit> ready =
        aviation.aircraft(council.power()).stream().filter(aviation::isAvailable).toList();
    if (ready.isEmpty()) {
      return 0;
    }
    Set<Unit> raiders = new HashSet<>();
    for (String id : List.of(Air.STRATEGIC_BOMBING, Air.PORT_ATTACK)) {
      Missions.of(council.state())
          .find(id)
          .ifPresent(
              mission -> {
                int[] hexes =
                    mission.targets(council.state(), council.power()).distinct().toArray();
                for (Unit unit : ready) {
                  if (Arrays.stream(hexes)
                      .filter(hex -> aviation.reaches(unit, hex))
                      .anyMatch(
                          hex -> aviation.factors(unit, mission.rating(), hex) >= WORTH_FLYING)) {
                    raiders.add(unit);
                  }
                }
              });
    }
    return raiders.size();
  }
}
