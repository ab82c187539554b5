package org.salient.tacticalland.internal;

import org.salient.tacticalland.internal.Profile.Flocking;
import org.salient.tactics.Compass;

/** One tick's movement of a regiment, by its flocking. */
final class Marching {
  /** A formation that must turn by more than this is making a hard manoeuvre. */
  private static final double HARD_TURN = 60;

  private static final double WANDER = 25;
  private static final double OPEN_ORDER = 1.15;

  private final Arena arena;
  private final Morale morale;

  // What the neighbours of the regiment that is moving add up to.
  private double crowdEast;
  private double crowdNorth;
  private int slowest;

  Marching(Arena arena, Morale morale) {
    this.arena = arena;
    this.morale = morale;
  }

  static void shift(Regiment regiment, double heading, double metres) {
    regiment.x += Compass.east(heading) * metres;
    regiment.y += Compass.north(heading) * metres;
  }

  /** Turns towards a heading, and tells whether it now faces that way. */
  boolean turn(Regiment regiment, double wanted) {
    double angle = Math.abs(Compass.turn(regiment.heading, wanted));
    if (regiment.orders.flocking != Flocking.FORMATE || angle <= arena.rules.wheel()) {
      regiment.heading = Compass.normal(wanted);
      regiment.wheeling = false;
      return true;
    }
    if (angle > HARD_TURN && !regiment.wheeling && !morale.manoeuvres(regiment)) {
      return false;
    }
    regiment.wheeling = true;
    regiment.heading = Compass.towards(regiment.heading, wanted, arena.rules.wheel());
    return false;
  }

  /** Marches, or charges, at most so far on a heading. A formation wheels first. */
  void go(Regiment regiment, double heading, double most, boolean charge) {
    boolean facing = turn(regiment, heading);
    if (!facing && Math.abs(Compass.turn(regiment.heading, heading)) > HARD_TURN / 2) {
      return;
    }
    Flocking flocking = regiment.orders.flocking;
    crowdEast = 0;
    crowdNorth = 0;
    slowest = regiment.get(Attribute.MOVEMENT);
    if (flocking != Flocking.NONE) {
      regiment.army.grid.within(
          regiment.x, regiment.y, 1.5 * arena.rules.spacing(), it -> heed(regiment, it));
    }
    double pace = pace(regiment, charge ? 2 * regiment.get(Attribute.MOVEMENT) : slowest);
    double metres = Math.min(most, flocking == Flocking.NONE ? pace * OPEN_ORDER : pace);
    double stray = flocking == Flocking.MILL ? arena.chance.nextDouble(-WANDER, WANDER) : 0;
    shift(regiment, regiment.heading + stray, metres);
    double jostle = 0.6 * metres / Math.max(1, Compass.length(crowdEast, crowdNorth));
    regiment.x = Math.max(0, Math.min(arena.field.width(), regiment.x + crowdEast * jostle));
    regiment.y = Math.max(0, Math.min(arena.field.height(), regiment.y + crowdNorth * jostle));
    regiment.moved = true;
    regiment.charging = charge;
  }

  /** All keep apart. A crowd also draws together, and a formation keeps step with its like. */
  private void heed(Regiment regiment, Regiment friend) {
    double distance = Compass.distance(regiment, friend);
    if (distance == 0 || !friend.stands()) {
      return;
    }
    double push = 3 * (1 - distance / arena.rules.spacing());
    if (push > 0 || regiment.orders.flocking == Flocking.MILL) {
      double weight = (push > 0 ? push : push / 8) / distance;
      crowdEast += (regiment.x - friend.x) * weight;
      crowdNorth += (regiment.y - friend.y) * weight;
    }
    if (regiment.isFormed()
        && friend.isFormed()
        && friend.moved
        && friend.profile.role() != Profile.Role.GUNS) {
      slowest = Math.min(slowest, friend.get(Attribute.MOVEMENT));
    }
  }

  /** Runs for its own edge, away from any near enemy, and is gone once it is off the field. */
  void flee(Regiment regiment) {
    Regiment enemy = regiment.enemy;
    double heading = regiment.army.rear;
    if (enemy != null && Compass.distance(regiment, enemy) < arena.rules.chargeRange()) {
      heading = Compass.towards(heading, Compass.bearingOf(enemy, regiment), HARD_TURN);
    }
    regiment.heading = heading;
    regiment.charging = false;
    shift(regiment, heading, pace(regiment, 2 * regiment.get(Attribute.MOVEMENT)));
    if (!arena.field.contains(regiment.x, regiment.y)) {
      regiment.state = Regiment.State.GONE;
    }
  }

  /** Drifts about in confusion. */
  void mill(Regiment regiment) {
    regiment.heading = Compass.normal(regiment.heading + arena.chance.nextDouble(-WANDER, WANDER));
    regiment.charging = false;
  }

  private double pace(Regiment regiment, int movement) {
    double pace = arena.rules.pace() * movement / Attribute.HUMAN;
    return pace * regiment.terrain.pace() * arena.weather.pace();
  }
}
