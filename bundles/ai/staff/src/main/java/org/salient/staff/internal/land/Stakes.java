package org.salient.staff.internal.land;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Movement;
import org.salient.model.land.Odds;
import org.salient.model.land.Zoc;
import org.salient.model.map.HexGrid;
import org.salient.staff.internal.front.Dials;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** What an attack is expected to gain the attacker, in points, over the exact chances. */
public final class Stakes {
  /** The shares of their worth that survivors lose by retreating, and by leaving the map. */
  private static final double RETREAT = 0.1;

  private static final double SHATTER = 0.15;

  /** What they lose besides if the whole turn is still to come. */
  private static final double RETREAT_EARLY = 0.25;

  private static final double SHATTER_EARLY = 0.4;

  /** The share of the prize that is lost with the last attacker, who could have waited for help. */
  private static final double FORFEIT = 0.7;

  private static final double BREAKTHROUGH = 1;
  private static final long WORK = 15;

  private final Council council;
  private final Odds odds;
  private final double ground;
  private final boolean trapped;
  private final double[] attackers;
  private final double[] defenders;
  private final double turnLeft;
  private final double attackersCare;
  private final double defendersCare;
  private final Map<String, Double> gains = new HashMap<>(4);

  /**
   * Weighs an attack, ours or the enemy's.
   *
   * @param ground the worth of clearing the hex
   * @param trapped whether the defenders have no retreat
   * @param care what our losses as the attacker are multiplied by
   */
  Stakes(Council council, Odds odds, double ground, boolean trapped, double care) {
    this.council = council;
    this.odds = odds;
    this.ground = ground;
    this.trapped = trapped;
    attackers = cheapestFirst(odds.engagement().attackers());
    defenders = cheapestFirst(odds.engagement().defenders());
    turnLeft = council.turnLeft();
    boolean theirs = council.isEnemy(odds.engagement().attackers().get(0));
    attackersCare = theirs ? 1 : care * council.get(Dials.LOSS_AVERSION);
    defendersCare = theirs ? council.get(Dials.LOSS_AVERSION) : 1;
  }

  /** Weighs an attack that has been declared. */
  public static Stakes of(Council council, Attack attack) {
    Odds odds = LandCombat.of(council.state()).odds(attack);
    boolean trapped =
        odds.engagement().defenders().stream().noneMatch(it -> hasWayOut(council, it));
    return new Stakes(
        council,
        odds,
        new Worth(council).ofHex(attack.hex()) + Worth.ofOffensive(council, attack.hex()),
        trapped,
        1);
  }

  private static boolean hasWayOut(Council council, Unit unit) {
    for (int side = 0; side < HexGrid.DIRECTIONS; side++) {
      if (Movement.of(council.state()).cost(unit, unit.hex(), side) > 0) {
        int hex = council.map().neighbour(unit.hex(), side);
        Optional<Unit> there = council.board().unitsAt(hex).stream().filter(Unit::isLand).findAny();
        if (there.isPresent()
            ? !council.board().powers().atWar(unit.power(), there.get().power())
            : !Zoc.of(council.state()).isEnemyZoc(hex, unit.power())) {
          return true;
        }
      }
    }
    return false;
  }

  private static double[] cheapestFirst(List<Unit> units) {
    return units.stream().mapToDouble(Worth::of).sorted().toArray();
  }

  /** What it costs us to have a unit spent from now until the turn ends. */
  static double ofSpending(Council council, Unit unit) {
    return council.get(Dials.TEMPO) * Worth.of(unit) * council.turnLeft();
  }

  /** The table that its chooser will take. */
  String table() {
    boolean blitzPays = on(CombatTable.BLITZ) > on(CombatTable.ASSAULT);
    return blitzPays == odds.attackerChooses() ? CombatTable.BLITZ : CombatTable.ASSAULT;
  }

  /** The gain on that table. */
  public double expected() {
    double assault = on(CombatTable.ASSAULT);
    double blitz = on(CombatTable.BLITZ);
    return odds.attackerChooses() ? Math.max(assault, blitz) : Math.min(assault, blitz);
  }

  double on(String table) {
    return gains.computeIfAbsent(
        table,
        key -> {
          council.desk().spend(WORK);
          return odds.results(table).expected(this::gain);
        });
  }

  private double gain(CombatResult result) {
    int lost = Math.min(result.attackerLosses(), attackers.length);
    int killed = Math.min(result.defenderLosses(), defenders.length);
    int survivors = attackers.length - lost;
    double harm =
        sum(defenders, 0, killed) + fate(result) * sum(defenders, killed, defenders.length);
    double idle = sum(attackers, lost, attackers.length - result.stayReady(survivors));
    return defendersCare * harm
        + (result.clearsHex() && survivors > 0 ? ground : 0)
        - (survivors == 0 ? FORFEIT * ground : 0)
        + (result.breaksThrough() ? BREAKTHROUGH : 0)
        - attackersCare * sum(attackers, 0, lost)
        - council.get(Dials.TEMPO) * turnLeft * idle;
  }

  private double fate(CombatResult result) {
    if (!result.shatters() && !result.retreats()) {
      return 0;
    } else if (trapped) {
      return 1;
    }
    return result.shatters()
        ? SHATTER + SHATTER_EARLY * turnLeft
        : RETREAT + RETREAT_EARLY * turnLeft;
  }

  private static double sum(double[] worths, int from, int to) {
    double sum = 0;
    for (int index = from; index < to; index++) {
      sum += worths[index];
    }
    return sum;
  }
}
