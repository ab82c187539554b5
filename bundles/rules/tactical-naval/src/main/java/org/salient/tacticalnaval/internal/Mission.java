package org.salient.tacticalnaval.internal;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.tactics.Compass;
import org.salient.tactics.Order;
import org.salient.tactics.Point;

/** All that a platform is told apart from doctrine: by the scenario, by its AI and by a person. */
final class Mission {
  private static final double ALONGSIDE = 300;
  private static final double STATION = 1_500;
  private static final double SEARCH_RADIUS = 3_000;

  /** The scenario's route ends here. With a radius, it circles the place. */
  @Nullable Point centre;

  double radius;

  /** Where its aircraft look for the enemy. */
  @Nullable Point strike;

  private final Platform own;
  private final Deque<Task> tasks = new ArrayDeque<>();
  private Point start = new Point(0, 0);
  private double course;
  private double speed;
  private double altitude;

  private record Task(
      UserOrder kind,
      String text,
      @Nullable Point place,
      @Nullable Platform target,
      double speed) {}

  /** Who claims the controls, for one tick. */
  private record Voice(int priority, double until, String giver, String rule) {
    Claim set(double value) {
      return new Claim(priority, until, giver, rule, Claim.Manner.SET, value, null);
    }
  }

  Mission(Platform own) {
    this.own = own;
  }

  /** Makes the platform's present course, speed and altitude the scenario's orders. */
  void holdOn() {
    start = new Point(own.x, own.y);
    course = own.heading;
    speed = own.speed;
    altitude = own.altitude;
  }

  void recentre() {
    if (centre != null) {
      centre = new Point(own.x, own.y);
    }
  }

  void take(Order order, @Nullable Platform target) {
    if (!order.isQueued()) {
      tasks.clear();
    }
    Point place = order.position().orElse(null);
    double pace = order.amount() * Figures.KNOT;
    tasks.add(new Task(UserOrder.of(order), order.toString(), place, target, pace));
    tasks.removeIf(task -> task.kind == UserOrder.NONE || task.target == own);
  }

  UserOrder order() {
    return tasks.isEmpty() ? UserOrder.NONE : tasks.getFirst().kind;
  }

  @Nullable Platform quarry() {
    return tasks.isEmpty() ? null : tasks.getFirst().target;
  }

  Optional<Point> goal() {
    Platform quarry = quarry();
    return quarry != null
        ? Optional.of(new Point(quarry.x, quarry.y))
        : Optional.ofNullable(tasks.isEmpty() ? centre : tasks.getFirst().place);
  }

  /** Claims the controls for this tick. */
  void pursue(NavalBattle battle) {
    double until = battle.now + battle.seconds;
    Voice scenario =
        new Voice(Claim.SCENARIO, until, "Scenario", radius > 0 ? "patrol" : "hold course");
    if (centre != null && radius == 0 && hasReached(centre.x(), centre.y(), battle)) {
      centre = null;
      course = own.heading;
    }
    steer(scenario, centre == null ? course : around(centre, radius), speed);
    own.planes.claim(scenario.set(altitude));
    if (own.isCrewed() && mustRetire(battle.now)) {
      own.homeward.claim(new Voice(Claim.AI, until, "AI", "return to base").set(0));
    }
    if (!tasks.isEmpty()) {
      Task task = tasks.getFirst();
      if (carryOut(task, new Voice(Claim.USER, until, "User", task.text), battle)) {
        tasks.removeFirst();
      }
    }
  }

  /** Turns for home, at the priority of whoever has asked for that. */
  void comeHome(NavalBattle battle) {
    Claim home = own.homeward.settle(battle.now);
    if (home != null) {
      double until = battle.now + battle.seconds;
      goHome(new Voice(home.priority(), until, home.giver(), home.rule()), battle);
    }
  }

  private boolean mustRetire(double now) {
    return own.kind.isAircraft()
        ? now - own.launchedAt > own.design.endurance()
            || (!own.mounts.isEmpty() && !own.hasRounds())
        : Fate.of(own) == Fate.DAMAGED;
  }

  /** An aircraft lands where it came from. A ship sails back the way that it came. */
  private void goHome(Voice voice, NavalBattle battle) {
    Platform base = own.parent;
    Point home = base != null && base.isPresent() ? new Point(base.x, base.y) : start;
    if (!own.kind.isAircraft()) {
      steer(voice, course + 180, own.design.handling().most());
    } else if (hasReached(home.x(), home.y(), battle)) {
      own.leave("landed");
    } else {
      steer(voice, around(home, 0), own.design.handling().transit());
    }
  }

  /** Whether the task is done. */
  private boolean carryOut(Task task, Voice voice, NavalBattle battle) {
    if (task.target != null) {
      return !task.target.isPresent() || approach(task.kind, task.target, voice, battle);
    }
    Design.Handling handling = own.design.handling();
    if (task.place == null) {
      if (task.kind == UserOrder.SCRAM) {
        steer(voice, escape(), handling.most());
      } else {
        own.homeward.claim(voice.set(0));
      }
      return false;
    }
    boolean searches = task.kind == UserOrder.SEARCH;
    if (searches) {
      own.switchAll(true);
    }
    double pace = task.speed > 0 ? task.speed : handling.transit();
    steer(voice, around(task.place, searches ? SEARCH_RADIUS : 0), pace);
    return !searches && hasReached(task.place.x(), task.place.y(), battle);
  }

  private double escape() {
    return own.contacts.stream()
        .filter(contact -> contact.identity != Identity.FRIEND)
        .min(Comparator.comparingDouble(contact -> contact.range))
        .map(contact -> contact.bearing() + 180)
        .orElse(own.heading);
  }

  private boolean approach(UserOrder kind, Platform target, Voice voice, NavalBattle battle) {
    Contact contact = own.contactWith(target);
    steer(voice, Compass.bearingOf(own, target), own.design.handling().most());
    if (kind == UserOrder.COVER && Compass.distance(own, target) < STATION) {
      steer(voice, target.heading, target.speed);
    } else if (kind == UserOrder.RESCUE && hasReached(target.x, target.y, battle)) {
      if (target.kind == ObjectClass.DOWNED_PILOT) {
        target.leave("rescued");
        battle.witness.note(own, () -> own.name() + " picks up " + target.name() + ".");
      }
      return true;
    } else if (kind == UserOrder.ENGAGE && contact != null) {
      attack(contact, voice, battle);
    }
    boolean known = contact == null ? target.fleet == own.fleet : contact.identity.isCertain();
    return kind == UserOrder.VID && known && (contact != null || !target.stranger);
  }

  private void attack(Contact contact, Voice voice, NavalBattle battle) {
    Mount mount = battle.armoury.best(contact);
    if (mount != null) {
      boolean abeam = mount.weapon.broadside() && contact.range < mount.weapon.range() / 2;
      Claim.Manner manner = abeam ? Claim.Manner.OFF_THE_BOW : Claim.Manner.INTERCEPT;
      Claim claim =
          new Claim(voice.priority, voice.until, voice.giver, voice.rule, manner, 90, contact);
      mount.aim.claim(claim);
      own.rudder.claim(claim);
    }
  }

  private void steer(Voice voice, double heading, double pace) {
    own.rudder.claim(voice.set(heading));
    own.throttle.claim(voice.set(pace));
  }

  /** The course to a place, or onto a circle around it. */
  private double around(Point place, double circle) {
    double bearing = Compass.bearing(place.x() - own.x, place.y() - own.y);
    double distance = Math.max(1, place.distance(own.x, own.y));
    return circle == 0 || distance > 2 * circle ? bearing : bearing - 90 * (2 - distance / circle);
  }

  private boolean hasReached(double x, double y, NavalBattle battle) {
    return Compass.length(x - own.x, y - own.y) < ALONGSIDE + 2 * own.speed * battle.seconds;
  }
}
