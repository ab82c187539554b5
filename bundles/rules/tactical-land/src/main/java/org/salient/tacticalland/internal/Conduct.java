package org.salient.tacticalland.internal;

import org.jspecify.annotations.Nullable;
import org.salient.tactics.Compass;
import org.salient.tactics.Point;

/** What a regiment does with its tick: what its state dictates, or else what its orders say. */
final class Conduct {
  /** How near to a place, or to a distance, counts as there. */
  private static final double THERE = 20;

  /** Guns, and those told to fire, close to this part of their range. */
  private static final double FIRING_RANGE = 0.8;

  private final Arena arena;
  private final Morale morale;
  private final Marching marching;

  Conduct(Arena arena, Morale morale) {
    this.arena = arena;
    this.morale = morale;
    this.marching = new Marching(arena, morale);
  }

  void act(Regiment regiment) {
    regiment.moved = false;
    if (regiment.runs()) {
      marching.flee(regiment);
    } else if (regiment.state == Regiment.State.NORMAL) {
      endMelee(regiment);
      regiment.orders.advance();
      if (regiment.confused > 0) {
        regiment.confused--;
        marching.mill(regiment);
      } else if (!fights(regiment) && !pursues(regiment)) {
        obey(regiment);
      }
    }
  }

  private void endMelee(Regiment regiment) {
    Regiment beaten = regiment.opponent;
    if (beaten == null || beaten.stands() || !regiment.wasInMelee) {
      return;
    }
    regiment.orders.fought();
    Task task = regiment.orders.task();
    if (task != null && task.verb() == Verb.CHARGE && task.unit() == beaten) {
      regiment.orders.done();
    }
    if (beaten.runs()) {
      morale.considerPursuit(regiment, beaten);
    }
  }

  /** In a melee it can only turn on its enemy, or break off if it is told to avoid something. */
  private boolean fights(Regiment regiment) {
    Regiment opponent = regiment.opponent;
    Task task = regiment.orders.task();
    if (opponent == null || !opponent.stands() || (task != null && task.verb() == Verb.AVOID)) {
      return false;
    }
    regiment.quarry = null;
    double bearing = Compass.bearingOf(regiment, opponent);
    regiment.heading = Compass.towards(regiment.heading, bearing, arena.rules.wheel() / 2);
    return true;
  }

  private boolean pursues(Regiment regiment) {
    Regiment quarry = regiment.quarry;
    if (quarry == null || !quarry.isPresent() || arena.tick > regiment.pursuesUntil) {
      regiment.quarry = null;
      return false;
    }
    regiment.heading = Compass.bearingOf(regiment, quarry);
    close(regiment, quarry);
    return true;
  }

  private void obey(Regiment regiment) {
    Regiment enemy = regiment.enemy;
    Task task = regiment.orders.task();
    boolean near = enemy != null && Compass.distance(regiment, enemy) <= arena.rules.chargeRange();
    boolean atWill = regiment.orders.is(Verb.ATTACK_AT_WILL);
    regiment.charging = false;
    if (task != null && !(atWill && near)) {
      carryOut(regiment, task);
    } else if (atWill) {
      seek(regiment, enemy);
    } else if (enemy != null && regiment.orders.is(Verb.AWAIT_CHARGE)) {
      marching.turn(regiment, Compass.bearingOf(regiment, enemy));
    }
    if (enemy != null && near && !regiment.charging) {
      morale.considerCharge(regiment, enemy);
    }
  }

  private void seek(Regiment regiment, @Nullable Regiment enemy) {
    if (enemy == null) {
      Point centre = arena.foe(regiment).centre;
      double bearing = Compass.bearing(centre.x() - regiment.x, centre.y() - regiment.y);
      marching.go(regiment, bearing, centre.distance(regiment.x, regiment.y), false);
    } else if (regiment.profile.role() == Profile.Role.GUNS) {
      double beyond = Compass.distance(regiment, enemy) - FIRING_RANGE * regiment.profile.range();
      step(regiment, Compass.bearingOf(regiment, enemy), beyond);
    } else {
      close(regiment, enemy);
    }
  }

  private void close(Regiment regiment, Regiment enemy) {
    double distance = Compass.distance(regiment, enemy);
    marching.go(
        regiment,
        Compass.bearingOf(regiment, enemy),
        Math.max(0, distance - 0.7 * arena.rules.contact()),
        distance <= arena.rules.chargeRange());
  }

  private void carryOut(Regiment regiment, Task task) {
    double bearing = Compass.bearing(task.x() - regiment.x, task.y() - regiment.y);
    double distance = Compass.length(task.x() - regiment.x, task.y() - regiment.y);
    double beyond = distance - task.order().amount();
    Regiment unit = task.unit();
    boolean done =
        switch (task.verb()) {
          case MOVE_TO ->
              step(regiment, bearing, distance - (unit == null ? 0 : arena.rules.spacing()));
          case APPROACH -> step(regiment, bearing, beyond);
          case AVOID -> step(regiment, bearing + 180, -beyond);
          case KEEP_DISTANCE ->
              step(regiment, beyond > 0 ? bearing : bearing + 180, Math.abs(beyond));
          case FACE -> marching.turn(regiment, bearing);
          case CHARGE -> charge(regiment, unit, bearing, distance);
          default -> aim(regiment, bearing, distance);
        };
    if (done) {
      regiment.orders.done();
    }
  }

  /** A charge at an enemy is over when he is beaten, and one at a place on getting there. */
  private boolean charge(
      Regiment regiment, @Nullable Regiment unit, double bearing, double distance) {
    if (unit != null && unit.army != regiment.army) {
      close(regiment, unit);
      return unit.runs();
    }
    marching.go(regiment, bearing, distance, distance <= arena.rules.chargeRange());
    return distance <= (unit == null ? THERE : arena.rules.spacing());
  }

  /** Gets into range. The volley ends the order, and those with nothing to shoot drop it. */
  private boolean aim(Regiment regiment, double bearing, double distance) {
    if (regiment.profile.range() == 0) {
      return true;
    }
    if (step(regiment, bearing, distance - FIRING_RANGE * regiment.profile.range())) {
      marching.turn(regiment, bearing);
    }
    return false;
  }

  /** Marches if there is a way to go, and tells whether there was none. */
  private boolean step(Regiment regiment, double heading, double way) {
    if (way > THERE) {
      marching.go(regiment, heading, way, false);
    }
    return way <= THERE;
  }
}
