package org.salient.tactics;

import org.salient.api.data.Data;

/** A place on the field. */
public record Point(double x, double y) {
  private static final int FURTHEST = 10_000_000;

  /** Reads {@code [x, y]} in metres. */
  public static Point read(Data pair) {
    if (pair.kind() != Data.Kind.LIST || pair.size() != 2) {
      throw pair.error("Expected a position in metres, such as [400, 250].");
    }
    return new Point(metres(pair.get(0)), metres(pair.get(1)));
  }

  private static double metres(Data number) {
    double metres = number.asDecimal().doubleValue();
    if (Math.abs(metres) > FURTHEST) {
      throw number.error("The position " + number + " is too far away.");
    }
    return metres;
  }

  public double distance(double toX, double toY) {
    return Compass.length(toX - x, toY - y);
  }

  /** In whole metres. */
  public Data toData() {
    return Data.list(Math.round(x), Math.round(y));
  }
}
