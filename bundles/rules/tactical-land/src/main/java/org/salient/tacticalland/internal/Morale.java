package org.salient.tacticalland.internal;

import org.salient.tacticalland.internal.Regiment.State;
import org.salient.tactics.Compass;

/** Tests of nerve and training: fear, rout, rally, pursuit and confusion. */
final class Morale {
  private static final int RALLY_EVERY = 4;
  private static final int RALLIES = 3;
  private static final int CONFUSED_TICKS = 4;
  private static final int PURSUIT_TICKS = 12;

  /** By how much an enemy must be the more fearsome to cause fear. */
  private static final int FEAR = 10;

  private final Arena arena;

  Morale(Arena arena) {
    this.arena = arena;
  }

  /** With no modifier, ordinary men under ordinary leaders pass 68 times in 100. */
  private boolean passes(Regiment regiment, double value, double modifier) {
    double percent = 35 + 0.7 * value + 0.4 * leadership(regiment) + modifier;
    return arena.chance.happens(percent / 100);
  }

  private int leadership(Regiment regiment) {
    Regiment staff =
        regiment.army.grid.nearest(
            regiment.x,
            regiment.y,
            arena.rules.near(),
            it -> it.profile.role() == Profile.Role.STAFF && it.stands());
    int own = regiment.get(Attribute.LEADERSHIP);
    return staff == null ? own : Math.max(own, staff.get(Attribute.LEADERSHIP));
  }

  /** Takes whatever tests this tick's fighting calls for. */
  void check(Regiment regiment) {
    if (regiment.state == State.ROUTING && arena.tick % RALLY_EVERY == 0) {
      rally(regiment);
    } else if (regiment.state == State.NORMAL) {
      Regiment opponent = regiment.opponent;
      if (opponent != null && regiment.lastOpponent == null && takesFright(regiment, opponent)) {
        rout(regiment, "breaks in fear of " + opponent.name());
      } else if (regiment.strain >= arena.rules.strain()) {
        regiment.strain = 0;
        if (!passes(regiment, regiment.get(Attribute.STEADFASTNESS), heart(regiment))) {
          rout(regiment, "routs");
        }
      }
    }
    regiment.flanked = false;
  }

  private boolean takesFright(Regiment regiment, Regiment enemy) {
    int gap = enemy.get(Attribute.FEARSOMENESS) - regiment.get(Attribute.FEARSOMENESS);
    return gap >= FEAR
        && enemy.stands()
        && !passes(regiment, regiment.get(Attribute.STEADFASTNESS), 30 - gap);
  }

  private static double heart(Regiment regiment) {
    return 22
        - 50 * regiment.partLost()
        + 15 * regiment.terrain.cover()
        + (regiment.orders.hold == Verb.HOLD_GROUND ? 5 : 0)
        + (regiment.isFormed() ? 5 : 0)
        - (regiment.flanked ? 15 : 0);
  }

  private void rout(Regiment regiment, String words) {
    regiment.state = State.ROUTING;
    regiment.quarry = null;
    regiment.confused = 0;
    regiment.failedRallies = 0;
    arena.note(regiment, words);
    regiment.army.grid.within(
        regiment.x,
        regiment.y,
        arena.rules.near() / 2,
        friend -> friend.strain += arena.rules.strain() / 2);
  }

  private void rally(Regiment regiment) {
    Regiment enemy = regiment.enemy;
    boolean harried = enemy != null && Compass.distance(regiment, enemy) < arena.rules.spacing();
    double modifier = -50 * regiment.partLost() - (harried ? 60 : 15);
    if (passes(regiment, regiment.get(Attribute.STEADFASTNESS), modifier)) {
      regiment.state = State.NORMAL;
      regiment.strain = 0;
      regiment.heading = Compass.normal(regiment.heading + 180);
      arena.note(regiment, "rallies");
    } else if (++regiment.failedRallies >= RALLIES) {
      regiment.state = State.FLEEING;
      arena.note(regiment, "flees the field");
    }
  }

  /** Its opponent has broken. Ferociousness urges it on, and tactics holds it back. */
  void considerPursuit(Regiment regiment, Regiment fugitive) {
    Verb hold = regiment.orders.hold;
    double urge = regiment.get(Attribute.FEROCIOUSNESS) / (hold == Verb.HOLD_GROUND ? 200.0 : 50.0);
    if (hold == Verb.HOLD_PURSUE
        || (arena.chance.happens(urge)
            && !passes(
                regiment, regiment.get(Attribute.TACTICS), hold == Verb.HOLD_GROUND ? 20 : -40))) {
      chase(regiment, fugitive, "pursues ");
    }
  }

  /** Men who are fiercer than most may charge a near enemy without orders. */
  void considerCharge(Regiment regiment, Regiment enemy) {
    double urge = (regiment.get(Attribute.FEROCIOUSNESS) - Attribute.HUMAN) / 200.0;
    if (urge > 0
        && arena.chance.happens(urge)
        && !passes(regiment, regiment.get(Attribute.TACTICS), -20)) {
      chase(regiment, enemy, "charges without orders at ");
    }
  }

  private void chase(Regiment regiment, Regiment quarry, String words) {
    regiment.quarry = quarry;
    regiment.pursuesUntil = arena.tick + PURSUIT_TICKS;
    arena.note(regiment, words + quarry.name());
  }

  /** A hard manoeuvre needs both training and wits. If it fails, the regiment is confused. */
  boolean manoeuvres(Regiment regiment) {
    if (passes(regiment, regiment.get(Attribute.TACTICS), 22)
        && passes(regiment, 100 - regiment.get(Attribute.STUPIDITY), 0)) {
      return true;
    }
    regiment.confused = CONFUSED_TICKS;
    arena.note(regiment, "falls into confusion");
    return false;
  }
}
