package org.salient.staff.internal.air;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.WhatIf;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.air.Mission;
import org.salient.model.air.Raid;
import org.salient.model.land.Attack;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.land.Intentions;
import org.salient.staff.internal.land.Stakes;

/** What it is worth to have enemy units spent: better odds now, and their standstill afterwards. */
final class GroundStrikes implements Raids.Appraiser {
  /** How likely an attack that looks good before the army moves is to be made. */
  private static final double PROSPECT = 0.9;

  /**
   * What is left of the worth of a standstill in an offensive, which has better uses for bombers.
   */
  private static final double ASIDE = 0.3;

  /** A unit further than this from our troops loses little by standing still. */
  private static final int IN_PLAY = 3;

  private static final double GROUNDED = 2;
  private static final double FACES = 10;

  private final Council council;
  private final List<Unit> army;
  private final Intentions intentions;
  private final Map<Integer, Double> prospects = new HashMap<>();

  GroundStrikes(Council council) {
    this.council = council;
    army = council.army();
    intentions = new Intentions(council);
  }

  @Override
  public double points(Mission mission, Raid raid) {
    List<Unit> ready =
        council.board().unitsAt(raid.hex()).stream()
            .filter(unit -> council.isEnemy(unit) && !unit.isSpent() && !Ships.isShip(unit))
            .toList();
    long troops = ready.stream().filter(Unit::isLand).count();
    boolean inPlay =
        army.stream().anyMatch(it -> council.map().distance(it.hex(), raid.hex()) <= IN_PLAY);
    boolean aside = prospect(raid.hex()) == 0 && Worth.ofOffensive(council, raid.hex()) > 0;
    double disruption = inPlay ? council.get(AirBehaviours.DISRUPTION) * (aside ? ASIDE : 1) : 0;
    double points = 0;
    for (Unit victim : ready) {
      double standstill = disruption * Worth.of(victim);
      double worth =
          victim.isLand()
              ? prospect(raid.hex()) / (double) troops + standstill * council.turnLeft()
              : GROUNDED * council.turnLeft();
      points += chance(raid, victim) * worth;
    }
    return points;
  }

  private double chance(Raid raid, Unit victim) {
    Aviation aviation = Aviation.of(council.state());
    double miss = 1;
    for (Unit bomber : raid.bombers()) {
      miss *=
          Math.max(
              0,
              1 - (double) Math.round(aviation.factors(bomber, Air.TACTICAL, raid.hex())) / FACES);
    }
    return 1
        - (Impulse.of(council.state()).isSurprised(victim, council.power()) ? miss * miss : miss);
  }

  /** What an attack on a hex in this impulse gains if all its defenders are spent. */
  private double prospect(int hex) {
    return prospects.computeIfAbsent(
        hex, key -> intentions.on(hex).map(this::improvement).orElse(0.0));
  }

  private double improvement(Attack attack) {
    WhatIf state = council.state();
    double before = Math.max(0, Stakes.of(council, attack).expected());
    int mark = state.mark();
    council.enemiesAt(attack.hex()).forEach(unit -> Units.spend(state, unit));
    double after = Math.max(0, Stakes.of(council, attack).expected());
    state.rollback(mark);
    return PROSPECT * (after - before);
  }

  @Override
  public String reason(Raid raid) {
    String place = council.map().describe(raid.hex());
    return prospect(raid.hex()) > 0
        ? "Softens up " + place + " for an attack"
        : "Pins down the enemy at " + place;
  }
}
