package org.salient.staff.internal.sea;

import java.util.List;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.LandCombat;

/**
 * What meets an invader: the total strength, the shifts, and the number of real units.
 *
 * @param bombers what our own aircraft would add to the attack
 */
record Defence(LandCombat combat, int strength, int shift, int units, int bombers) {
  /** Troops can wait offshore for better weather than would cost them more columns than this. */
  private static final int WORST_SHIFT = -1;

  /** The defence against troops who can pick their day. */
  Defence later() {
    return new Defence(combat, strength, Math.max(WORST_SHIFT, shift), units, bombers);
  }

  /** The chance that some troops with an attack total get ashore, against a little more. */
  double chance(double attack, int troops, int more) {
    int total = (int) Math.round(attack);
    double least = total < 1 ? 0 : 1;
    // The defender picks the table, since no armour comes over a beach.
    for (String table :
        total < 1 ? List.<String>of() : List.of(CombatTable.ASSAULT, CombatTable.BLITZ)) {
      double ashore =
          combat
              .chances(total, Math.max(1, strength + more), table, shift, 0)
              .probability(result -> isAshore(result.between(troops, units), troops));
      least = Math.min(least, ashore);
    }
    return least;
  }

  /** Whether a result, cut to the units in the fight, leaves invaders on the beach. */
  static boolean isAshore(CombatResult result, int troops) {
    return result.clearsHex() && result.attackerLosses() < troops;
  }
}
