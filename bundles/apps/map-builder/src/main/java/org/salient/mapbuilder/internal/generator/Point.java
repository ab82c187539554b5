package org.salient.mapbuilder.internal.generator;

import org.salient.api.data.Data;

/**
 * A point on the Miller projection of the world.
 *
 * @param x the longitude, which may run on past 180 degrees
 * @param y the distance below the map's top row, on the same scale
 */
record Point(double x, double y) {
  private static final double EQUATOR = 114.684;

  static Point of(double longitude, double latitude) {
    double angle = Math.PI / 4 + 0.4 * Math.toRadians(latitude);
    return new Point(
        longitude, EQUATOR - Math.toDegrees(1.25 * StrictMath.log(StrictMath.tan(angle))));
  }

  /** Reads a longitude and a latitude, separated by a comma or a space. */
  static Point parse(String text, Data source) {
    String[] numbers = text.strip().split("[,\\s]+");
    if (numbers.length != 2) {
      throw source.error("'" + text + "' should be a longitude and a latitude");
    }
    double latitude = degrees(numbers[1], source);
    if (Math.abs(latitude) > 90) {
      throw source.error("there is no latitude " + numbers[1]);
    }
    return of(degrees(numbers[0], source), latitude);
  }

  private static double degrees(String number, Data source) {
    return Data.of(number).at(source.origin()).asDecimal().doubleValue();
  }

  /** A difference in longitude the short way round, or a longitude from -180 to 180. */
  static double wrap(double degrees) {
    return degrees - 360 * Math.floor((degrees + 180) / 360);
  }

  double latitude() {
    double stretched = StrictMath.exp(0.8 * Math.toRadians(EQUATOR - y));
    return 2.5 * Math.toDegrees(StrictMath.atan(stretched)) - 112.5;
  }

  Point plus(double east, double south) {
    return new Point(x + east, y + south);
  }

  /** The point that lies a share of the way to another. */
  Point towards(Point other, double share) {
    return plus(wrap(other.x - x) * share, (other.y - y) * share);
  }

  double distance(Point other) {
    double east = wrap(other.x - x);
    double south = other.y - y;
    return Math.sqrt(east * east + south * south);
  }
}
