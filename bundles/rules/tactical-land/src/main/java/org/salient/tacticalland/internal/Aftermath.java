package org.salient.tacticalland.internal;

import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.model.land.CombatResult;

/** Turns the casualties and routs of a battle into a result such as the tables give. */
final class Aftermath {
  private Aftermath() {}

  /**
   * The result between so many units.
   *
   * @param table assault or blitz
   */
  static CombatResult of(
      LandBattle battle, Content content, String table, int attackers, int defenders) {
    Data tables = content.get(Muster.TABLES);
    Data tactics = tables.get("tactics").get(table);
    double counter = Keys.number(tables.get("defenders"));
    Army defence = battle.arena.defender;
    double cost =
        battle.arena.attacker.partLost()
            / StrictMath.pow(defenders, Keys.number(tactics.get("depth")));
    int attackerLosses = reached(tactics.get("attacker-tolls"), cost);
    int defenderLosses = reached(tactics.get("defender-tolls"), defence.casualties() / counter);
    String fate = "";
    if (!defence.broken) {
      // Whoever holds the field has a unit left to hold it with.
      defenderLosses = Math.min(defenderLosses, Math.max(0, defenders - 1));
    } else if (cost < Keys.number(tactics.get("breakthrough"))) {
      fate = "B";
    } else {
      fate = cost < Keys.number(tactics.get("shatter")) ? "S" : "R";
    }
    String ready = "";
    if (!battle.arena.attacker.broken && cost < Keys.number(tactics.get("half-ready"))) {
      ready = cost < Keys.number(tactics.get("all-ready")) ? "*" : "+";
    }
    return CombatResult.of(attackerLosses + "/" + defenderLosses + fate + ready)
        .between(attackers, defenders);
  }

  private static int reached(Data tolls, double casualties) {
    return (int) tolls.asList().stream().filter(toll -> casualties >= Keys.number(toll)).count();
  }
}
