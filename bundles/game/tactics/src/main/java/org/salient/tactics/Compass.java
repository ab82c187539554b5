package org.salient.tactics;

import java.util.Arrays;

/** Headings, by plain arithmetic: the same on every JVM, and quicker than {@link StrictMath}. */
public final class Compass {
  private static final int STEPS = 1024;
  private static final double[] SINES = new double[STEPS + 2];
  private static final double[] ANGLES = new double[STEPS + 2];

  static {
    Arrays.setAll(SINES, i -> StrictMath.sin(2 * Math.PI * i / STEPS));
    Arrays.setAll(ANGLES, i -> StrictMath.atan((double) i / STEPS) * 180 / Math.PI);
  }

  private Compass() {}

  /** The same heading, from 0 up to 360. */
  public static double normal(double heading) {
    double turned = heading - 360 * Math.floor(heading / 360);
    return turned < 360 ? turned : 0;
  }

  /** How far east one metre on a heading leads. */
  public static double east(double heading) {
    return lookUp(SINES, normal(heading) / 360);
  }

  /** How far north one metre on a heading leads. */
  public static double north(double heading) {
    return east(heading + 90);
  }

  /** The heading that leads so far east and north. It is 0 for no distance. */
  public static double bearing(double east, double north) {
    double across = Math.abs(east);
    double along = Math.abs(north);
    if (across == 0 && along == 0) {
      return 0;
    }
    double acute =
        across <= along ? lookUp(ANGLES, across / along) : 90 - lookUp(ANGLES, along / across);
    double eastward = north >= 0 ? acute : 180 - acute;
    return east >= 0 ? eastward : normal(-eastward);
  }

  /** The shorter turn between two headings, from -180 to 180. Clockwise is positive. */
  public static double turn(double from, double to) {
    return normal(to - from + 180) - 180;
  }

  /** The heading after turning towards another by at most so many degrees. */
  public static double towards(double from, double to, double most) {
    return normal(from + Math.max(-most, Math.min(most, turn(from, to))));
  }

  public static double length(double east, double north) {
    return Math.sqrt(east * east + north * north);
  }

  public static double distance(Actor from, Actor to) {
    return length(to.x() - from.x(), to.y() - from.y());
  }

  /** The heading from one actor to another. */
  public static double bearingOf(Actor from, Actor to) {
    return bearing(to.x() - from.x(), to.y() - from.y());
  }

  private static double lookUp(double[] table, double fraction) {
    double place = fraction * STEPS;
    int below = (int) place;
    return table[below] + (table[below + 1] - table[below]) * (place - below);
  }
}
