package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.salient.ai.Proposal;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.air.Mission;
import org.salient.model.air.Missions;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.map.HexGrid;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** Keeps the paratroops of an offensive with their aircraft, and drops them into its attacks. */
public final class Paratroops {
  /** Paratroops march to an aircraft within this many hexes. One further off comes to them. */
  public static final int MARCH = 8;

  private static final double DRIVE = 0.5;
  private static final double LEAST_GAIN = 0.3;

  private Paratroops() {}

  /** Marches them to the airfields, and gives those that are to stay out of the line. */
  static Set<Unit> assemble(Council council, Aims aims, Marches marches) {
    Set<Unit> held = new HashSet<>();
    List<Unit> troops = council.offered().stream().filter(it -> it.has("airborne")).toList();
    if (troops.isEmpty() || !council.state().hasContributions(Missions.KINDS)) {
      return held;
    }
    List<Unit> planes = new ArrayList<>(council.board().onMap(council.power()));
    planes.removeIf(it -> !it.has(Air.TRANSPORTER) || it.hex() < 0);
    for (Unit unit : troops) {
      Optional<Unit> plane =
          planes.stream()
              .filter(it -> council.map().distance(it.hex(), unit.hex()) <= MARCH)
              .min(Comparator.comparingInt(it -> council.map().distance(it.hex(), unit.hex())));
      boolean attacking = aims.of(unit).filter(aim -> aim.drive() >= DRIVE).isPresent();
      if (canSeizeACity(council, unit)
          || (attacking && plane.filter(it -> join(council, marches, unit, it)).isPresent())) {
        held.add(unit);
        plane.ifPresent(planes::remove);
      }
    }
    return held;
  }

  private static boolean canSeizeACity(Council council, Unit unit) {
    Missions missions = Missions.of(council.state());
    Mission drop = missions.find(Air.PARADROP).orElseThrow();
    return Arrays.stream(missions.targets(drop, unit))
        .anyMatch(hex -> missions.gain(drop, List.of(unit), hex, 1) > 0);
  }

  private static boolean join(Council council, Marches marches, Unit unit, Unit plane) {
    int gap = council.map().distance(unit.hex(), plane.hex());
    if (gap == 0) {
      return true;
    }
    Reach reach = Movement.of(council.state()).reach(List.of(unit));
    return IntStream.of(reach.hexes())
        .filter(hex -> council.map().distance(hex, plane.hex()) < gap && !reach.spends(hex))
        .filter(hex -> council.board().isFriendlyHex(hex, council.power()))
        .boxed()
        .min(Comparator.comparingInt(hex -> council.map().distance(hex, plane.hex())))
        .filter(hex -> marches.make(List.of(unit), hex, "Goes to its aircraft, for a drop."))
        .isPresent();
  }

  /** The drop that adds the most to an attack that the army is about to declare. */
  public static Optional<Proposal> drop(Council council) {
    Missions missions = Missions.of(council.state());
    Mission mission = missions.find(Air.PARADROP).orElseThrow();
    Optional<Proposal> best = Optional.empty();
    double most = LEAST_GAIN;
    for (Attack attack : AttackPlanner.standing(council)) {
      int hex = attack.hex();
      boolean clear =
          Aviation.of(council.state()).interceptors(hex, council.power()).isEmpty()
              && missions.raids().stream().noneMatch(raid -> raid.hex() == hex);
      for (Unit unit : council.offered()) {
        if (clear && IntStream.of(missions.targets(mission, unit)).anyMatch(it -> it == hex)) {
          double gain = gain(council, attack, unit);
          if (gain > most) {
            most = gain;
            String reason = "Joins the attack on " + council.map().describe(hex) + " from the air.";
            best = Optional.of(Proposal.of(council.send(List.of(unit), hex), reason));
          }
        }
      }
    }
    return best.map(it -> it.scored(2 * Proposal.ROUTINE));
  }

  /** What the better odds gain, less the paratroops if the hex is not cleared. */
  private static double gain(Council council, Attack attack, Unit unit) {
    Attack with = attack.joinedBy(List.of(unit)).from(unit, HexGrid.NONE);
    double lost =
        LandCombat.of(council.state()).odds(with).results().probability(it -> !it.clearsHex());
    return Stakes.of(council, with).expected()
        - Stakes.of(council, attack).expected()
        - lost * Worth.of(unit);
  }
}
