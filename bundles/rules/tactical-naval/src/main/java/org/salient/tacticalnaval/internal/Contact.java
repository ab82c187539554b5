package org.salient.tacticalnaval.internal;

import org.jspecify.annotations.Nullable;
import org.salient.script.Memory;
import org.salient.tactics.Compass;

/** What one platform believes about another. Between fixes it runs on by dead reckoning. */
final class Contact {
  /** The error of a solution with no confidence, as a part of its range. */
  private static final double WORST_ERROR = 0.1;

  private static final double GAIN_A_SECOND = 1.5;
  private static final double LOSS_A_SECOND = 0.7;

  final Platform owner;
  final Platform target;
  final double firstSeen;

  double x;
  double y;
  double course;
  double speed;
  double altitude;
  double range;
  double confidence;
  double lastSeen;
  Sensor source = Sensor.VISUAL;
  Identity identity = Identity.UPD;

  /** Until the platform's doctrine has been evaluated for it. */
  boolean fresh = true;

  boolean lost;
  @Nullable Orders tactic;

  /** The way in which the solution errs, from -1 to 1. */
  private final double bias;

  /** A doctrine with the variables and timers of one use of it. */
  record Orders(Doctrines.Doctrine doctrine, Memory memory) {}

  Contact(Platform owner, Platform target, double now, double bias) {
    this.owner = owner;
    this.target = target;
    this.firstSeen = now;
    this.bias = bias;
  }

  /** The solution that a weapon is launched with. */
  Contact handTo(Platform weapon, double now) {
    Contact copy = new Contact(weapon, target, now, bias);
    copy.source = source;
    copy.identity = identity;
    copy.confidence = confidence;
    copy.place(now);
    return copy;
  }

  void fix(Sensor sensor, double now, double seconds) {
    source = sensor;
    double better = Math.max(sensor.quality / 2.0, confidence + GAIN_A_SECOND * seconds);
    confidence = Math.max(Math.min(sensor.quality, better), confidence - LOSS_A_SECOND * seconds);
    place(now);
  }

  private void place(double now) {
    double doubt = bias * (100 - confidence) / 100;
    double stretch = 1 + doubt * WORST_ERROR;
    x = owner.x + (target.x - owner.x) * stretch;
    y = owner.y + (target.y - owner.y) * stretch;
    course = target.heading;
    speed = target.speed * (1 + doubt);
    altitude = target.altitude;
    lastSeen = now;
    measure();
  }

  void reckon(double seconds) {
    x += Compass.east(course) * speed * seconds;
    y += Compass.north(course) * speed * seconds;
    confidence = Math.max(0, confidence - LOSS_A_SECOND * seconds);
    measure();
  }

  private void measure() {
    range = Compass.length(x - owner.x, y - owner.y);
  }

  double bearing() {
    return Compass.bearing(x - owner.x, y - owner.y);
  }

  /** How far off the contact's bow the owner lies: 0 dead ahead of it, 180 astern. */
  double angleOnBow() {
    return Math.abs(Compass.turn(course, bearing() + 180));
  }

  /** The contact's own speed towards the owner. */
  double approach() {
    return speed * Compass.north(angleOnBow());
  }

  /** How near the two will come if both hold on. */
  double closestApproach() {
    return Motion.closest(
        x - owner.x,
        y - owner.y,
        Compass.east(course) * speed - Compass.east(owner.heading) * owner.speed,
        Compass.north(course) * speed - Compass.north(owner.heading) * owner.speed,
        Double.MAX_VALUE);
  }

  /** The course that meets it at a speed, or that comes nearest to doing so. */
  double lead(double ownSpeed) {
    double bearing = bearing();
    double most = 0.9 * ownSpeed;
    double across = Math.max(-most, Math.min(most, speed * Compass.east(course - bearing)));
    return bearing + Compass.bearing(across, Math.sqrt(ownSpeed * ownSpeed - across * across));
  }
}
