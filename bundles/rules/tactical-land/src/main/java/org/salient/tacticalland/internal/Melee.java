package org.salient.tacticalland.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.salient.tactics.Compass;

/** Hand-to-hand fighting. Blows fall in order of initiative, so the slow may never strike. */
final class Melee {
  private static final int BRACED = 101;
  private static final double PUSH = 14;

  private final Arena arena;
  private final List<Regiment> fighters = new ArrayList<>();

  Melee(Arena arena) {
    this.arena = arena;
  }

  void fight(List<Regiment> all) {
    fighters.clear();
    for (Regiment regiment : all) {
      if (regiment.opponent != null) {
        fighters.add(regiment);
      }
    }
    fighters.sort(Comparator.comparingInt(Melee::speed).reversed());
    int first = 0;
    for (int i = 0; i < fighters.size(); i++) {
      Regiment regiment = fighters.get(i);
      if (regiment.isPresent()) {
        strike(regiment, Objects.requireNonNull(regiment.opponent));
      }
      if (i + 1 == fighters.size() || speed(fighters.get(i + 1)) != speed(regiment)) {
        for (; first <= i; first++) {
          arena.fall(Objects.requireNonNull(fighters.get(first).opponent));
        }
      }
    }
    for (Regiment regiment : fighters) {
      push(regiment, Objects.requireNonNull(regiment.opponent));
      regiment.charging = false;
    }
  }

  private static int speed(Regiment regiment) {
    return regiment.get(Attribute.INITIATIVE) + (isBraced(regiment) ? BRACED : 0);
  }

  private static boolean isBraced(Regiment regiment) {
    return regiment.orders.is(Verb.AWAIT_CHARGE) && regiment.lastOpponent == null;
  }

  private void strike(Regiment by, Regiment victim) {
    double blows = by.men * by.get(Attribute.ATTACKS) / Attribute.HUMAN * arena.rules.melee();
    blows *= by.confused > 0 ? 0.5 : cohesion(by);
    blows *= 1 - victim.terrain.cover() / 2;
    boolean flank = victim.runs() || victim.isFlankedBy(by);
    if (flank) {
      blows *= arena.rules.flank();
      victim.flanked = true;
    }
    if (by.charging && !victim.runs()) {
      boolean met = !flank && isBraced(victim);
      blows *= met ? (1 + arena.rules.charge()) / 2 : arena.rules.charge();
    }
    double parry = victim.runs() ? 0 : victim.get(Attribute.WEAPON_SKILL);
    arena.wound(by, victim, blows * Arena.contest(by.get(Attribute.WEAPON_SKILL), parry));
    arena.witness.shot(by, victim, "melee", true);
  }

  private static double cohesion(Regiment regiment) {
    return switch (regiment.orders.flocking) {
      case FORMATE -> 1;
      case MILL -> 0.85;
      case NONE -> 0.65;
    };
  }

  /** The more solid may drive the other back, and follows up unless it holds its ground. */
  private void push(Regiment by, Regiment victim) {
    if (!by.stands() || !victim.stands()) {
      return;
    }
    double solidity =
        victim.get(Attribute.POWER) * (victim.orders.hold == Verb.HOLD_GROUND ? 1.5 : 1);
    if (arena.chance.happens(2 * (Arena.contest(by.get(Attribute.POWER), solidity) - 0.45))) {
      double bearing = Compass.bearingOf(by, victim);
      Marching.shift(victim, bearing, PUSH);
      victim.strain += arena.rules.strain() / 6;
      if (by.orders.hold != Verb.HOLD_GROUND) {
        Marching.shift(by, bearing, PUSH);
      }
    }
  }
}
