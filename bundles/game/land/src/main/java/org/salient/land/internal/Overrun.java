package org.salient.land.internal;

import java.util.List;
import java.util.Optional;
import org.salient.api.State;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;

/** Whether one supplied group with armour can destroy the defenders of a hex as it moves. */
final class Overrun {
  private final State state;
  private final Ground ground;
  private final Front front;
  private final List<Unit> units;

  Overrun(State state, List<Unit> units) {
    this.state = state;
    this.units = units;
    ground = Ground.of(state);
    front = Front.of(state);
  }

  boolean isPossible(int from, int hex) {
    return suitsArmour(hex) && !meetsHeavier(hex) && ratio(odds(from, hex)) >= needed();
  }

  /** Why the group cannot overrun a hex from a neighbour, to follow "An overrun". */
  Optional<String> objection(int from, int hex) {
    if (!suitsArmour(hex)) {
      return Optional.of("is possible only in clear or desert terrain, outside cities");
    } else if (meetsHeavier(hex)) {
      return Optional.of("needs armour as heavy as the defenders'");
    }
    Odds odds = odds(from, hex);
    String shift = odds.shift() == 0 ? "" : ", " + Words.columns(odds.shift());
    return ratio(odds) >= needed()
        ? Optional.empty()
        : Optional.of(
            "needs %d:1, and this is %d against %d%s"
                .formatted(needed(), odds.attack(), odds.defence(), shift));
  }

  private int needed() {
    return ground.tables.overrunOdds();
  }

  private boolean suitsArmour(int hex) {
    return ground.terrain(hex).overrun() && !ground.map.isCity(hex);
  }

  private boolean meetsHeavier(int hex) {
    return Arms.heaviest(front.enemyUnits(hex, units.get(0).power())) > Arms.heaviest(units);
  }

  private Odds odds(int from, int hex) {
    Attack attack = Attack.on(hex, units);
    for (Unit unit : units) {
      attack = attack.from(unit, from);
    }
    return LandCombat.of(state).odds(attack);
  }

  /** Whole odds, so that an overrun does not depend on the combat table in use. */
  private int ratio(Odds odds) {
    return odds.defence() == 0 ? needed() : odds.attack() / odds.defence() + odds.shift();
  }
}
