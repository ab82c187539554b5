package org.salient.tacticalland.internal;

import org.jspecify.annotations.Nullable;
import org.salient.tactics.Compass;

/** Volleys, by each regiment's fire order or at the target that it was given. */
final class Shooting {
  private static final double AIMED = 1.25;
  private static final double ON_THE_MOVE = 0.5;
  private static final double BLIND = 0.4;
  private static final double SCATTERED = 0.7;

  /** The part of a volley into a melee that hits friends. */
  private static final double STRAY = 0.4;

  private final Arena arena;

  Shooting(Arena arena) {
    this.arena = arena;
  }

  /** Reloads, as quickly as its initiative allows, and fires if it can and should. */
  void fire(Regiment regiment) {
    regiment.loaded =
        Math.min(1, regiment.loaded + (30 + regiment.get(Attribute.INITIATIVE)) / 240.0);
    if (regiment.loaded < 1
        || regiment.state != Regiment.State.NORMAL
        || regiment.confused > 0
        || regiment.opponent != null
        || regiment.profile.range() == 0) {
      return;
    }
    Task task = regiment.orders.task();
    if (task != null && task.verb() == Verb.FIRE_MISSILE) {
      fireAsTold(regiment, task);
      return;
    }
    Regiment target = choose(regiment);
    if (target != null && mayFireAt(regiment, target)) {
      volley(regiment, target);
    }
  }

  private void fireAsTold(Regiment regiment, Task task) {
    double distance = Compass.length(task.x() - regiment.x, task.y() - regiment.y);
    if (distance > regiment.profile.range()) {
      return;
    }
    Regiment target = task.unit();
    if (target == null) {
      double beaten = arena.rules.spacing();
      target = arena.foe(regiment).grid.nearest(task.x(), task.y(), beaten, Regiment::isPresent);
    }
    if (target == null || target.army == regiment.army) {
      regiment.loaded = 0;
      regiment.orders.done();
    } else if (!target.inMelee() || regiment.orders.fire == Verb.FIRE_FORCE) {
      volley(regiment, target);
      regiment.orders.done();
    }
  }

  private @Nullable Regiment choose(Regiment regiment) {
    return switch (regiment.orders.fire) {
      case FIRE_AT_WILL -> clearTarget(regiment);
      case FIRE_NORMAL -> regiment.moved ? null : clearTarget(regiment);
      case FIRE_FORCE -> regiment.enemy;
      case NO_FIRE_ORDER -> regiment.tormentor;
      default -> null;
    };
  }

  private @Nullable Regiment clearTarget(Regiment regiment) {
    Regiment nearest = regiment.enemy;
    if (nearest == null || !nearest.inMelee()) {
      return nearest;
    }
    return arena
        .foe(regiment)
        .grid
        .nearest(
            regiment.x,
            regiment.y,
            regiment.profile.range(),
            it -> it.stands() && !it.inMelee() && arena.sees(regiment, it));
  }

  private static boolean mayFireAt(Regiment regiment, Regiment target) {
    return target.isPresent()
        && Compass.distance(regiment, target) <= regiment.profile.range()
        && (!target.inMelee() || regiment.orders.fire == Verb.FIRE_FORCE);
  }

  private void volley(Regiment by, Regiment target) {
    double reach = Math.min(1, Compass.distance(by, target) / by.profile.range());
    double hits = by.men * arena.rules.fire() * by.get(Attribute.RANGED_SKILL) / 60;
    hits *= (1.3 - 0.6 * reach) * arena.weather.aim() * (1 - target.terrain.cover());
    hits *= by.moved ? ON_THE_MOVE : by.orders.fire == Verb.FIRE_NORMAL ? AIMED : 1;
    hits *= arena.sees(by, target) ? 1 : BLIND;
    hits *= target.orders.flocking == Profile.Flocking.NONE ? SCATTERED : 1;
    hits *= target.isFlankedBy(by) ? arena.rules.flank() : 1;
    Regiment friend = target.opponent;
    if (friend != null && friend.stands()) {
      arena.wound(by, friend, hits * STRAY);
      hits *= 1 - STRAY;
    }
    arena.wound(by, target, hits);
    target.tormentor = by;
    by.loaded = 0;
    by.firedAt = arena.tick;
    arena.witness.shot(by, target, by.profile.role() == Profile.Role.GUNS ? "shell" : "fire", true);
  }
}
