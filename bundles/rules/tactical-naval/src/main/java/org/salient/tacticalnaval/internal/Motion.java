package org.salient.tacticalnaval.internal;

import org.salient.tactics.Compass;

/** Moves a platform as its controls ask, within what it can do. */
final class Motion {
  /** The seconds from rest to full speed. */
  private static final double RUN_UP = 90;

  private static final double QUICK_RUN_UP = 20;

  private Motion() {}

  /** Takes the orders for a tick: course, speed and altitude. */
  static void answer(Platform own, double now, double seconds) {
    Design.Handling handling = own.design.handling();
    Claim course = own.rudder.settle(now);
    if (course != null) {
      own.heading = Compass.towards(own.heading, course.course(own), handling.turn() * seconds);
    }
    Claim pace = own.throttle.settle(now);
    double most = handling.most() * (1 - Math.min(1, own.damage / own.hull) / 2);
    double wanted = Math.max(handling.least(), pace == null ? own.speed : pace.value());
    double gain = handling.most() * seconds / (own.kind.flies() ? QUICK_RUN_UP : RUN_UP);
    own.speed = towards(own.speed, Math.min(most, wanted), gain);
    Claim height = own.planes.settle(now);
    if (height != null) {
      Contact mark = height.contact();
      double altitude =
          height.manner() == Claim.Manner.PITCH
              ? own.altitude + Compass.east(height.value()) * own.speed * seconds
              : mark == null ? height.value() : mark.altitude;
      altitude = Math.max(handling.floor(), Math.min(handling.ceiling(), altitude));
      own.altitude = towards(own.altitude, altitude, handling.climb() * seconds);
    }
  }

  static void advance(Platform own, double seconds) {
    own.x += Compass.east(own.heading) * own.speed * seconds;
    own.y += Compass.north(own.heading) * own.speed * seconds;
  }

  /** How near two platforms come in the coming seconds. */
  static double closest(Platform one, Platform other, double seconds) {
    return closest(
        other.x - one.x,
        other.y - one.y,
        Compass.east(other.heading) * other.speed - Compass.east(one.heading) * one.speed,
        Compass.north(other.heading) * other.speed - Compass.north(one.heading) * one.speed,
        seconds);
  }

  /** How near to the origin something comes within a time, from its place and velocity. */
  static double closest(double x, double y, double east, double north, double seconds) {
    double squared = east * east + north * north;
    double when = squared == 0 ? 0 : -(x * east + y * north) / squared;
    when = Math.max(0, Math.min(seconds, when));
    return Compass.length(x + east * when, y + north * when);
  }

  private static double towards(double from, double to, double most) {
    return from + Math.max(-most, Math.min(most, to - from));
  }
}
