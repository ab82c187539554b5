package org.salient.air.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.Derived;
import org.salient.api.Distribution;
import org.salient.api.State;
import org.salient.model.CombatRoll;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.air.AirCombat;
import org.salient.model.air.AirResult;

/** The one definition of an air-to-air roll. */
final class Gunners implements AirCombat {
  static final Derived<Gunners> KEY = Derived.of("air.gunners", Gunners::new);

  private static final Distribution<Integer> DICE = Distribution.dice(2, 10);
  private static final int MIRROR = 22;
  private static final double TENTHS = 10;

  private final State state;
  private final Wings wings;
  private final AirTables.Gunnery table;
  private final Map<Integer, Distribution<AirResult>> results = new HashMap<>();

  /** The sum of the dice, and what it does. */
  record Shot(int dice, AirResult result) {}

  private Gunners(State state) {
    this.state = state;
    wings = Wings.of(state);
    table = AirTables.of(state).gunnery();
  }

  static Gunners of(State state) {
    return state.get(KEY);
  }

  @Override
  public double strength(List<Unit> fighters) {
    int tenths = 0;
    for (int i = 0; i < fighters.size(); i++) {
      tenths += wings.rating(fighters.get(i), Air.AIR_TO_AIR) * (i == 0 ? (int) TENTHS : 1);
    }
    return tenths / TENTHS;
  }

  /** Halves round away from zero, so that one side's gain is the other's loss. */
  int modifier(double advantage) {
    long tenths = Math.round(Math.abs(advantage) * TENTHS);
    int size = (int) Math.min(table.maxModifier(), Math.round(tenths / TENTHS));
    return advantage < 0 ? -size : size;
  }

  /** Low dice first for the attackers, and high dice first for the defenders. */
  Distribution<Shot> shots(int modifier, boolean attacking) {
    return DICE.map(sum -> attacking ? sum : MIRROR - sum)
        .map(sum -> new Shot(sum, table.result(sum + modifier)));
  }

  @Override
  public Distribution<AirResult> chances(double advantage) {
    Distribution<AirResult> own =
        results.computeIfAbsent(modifier(advantage), key -> shots(key, true).map(Shot::result));
    return CombatRoll.of(Air.COMBAT, own).chances(state);
  }
}
