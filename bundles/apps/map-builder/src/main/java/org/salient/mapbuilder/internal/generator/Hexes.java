package org.salient.mapbuilder.internal.generator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.salient.model.map.HexGrid;

/** Where the hexes lie on the globe. A column is one degree wide, and the map joins at Bering. */
final class Hexes {
  static final HexGrid GRID = new HexGrid(360, 195, true);
  static final double ROW_HEIGHT = 1.1547;

  private static final double WEST = -169;
  private static final double RADIUS = 2.0 / 3;
  private static final int SAMPLE_RINGS = 4;
  private static final int SIDE_SAMPLES = 9;
  private static final List<Point> SAMPLES = sampleOffsets();

  private Hexes() {}

  /** One side of a hex. Directions 1 to 3 name every side of the map once. */
  record Side(int hex, int direction) {
    int neighbour() {
      return GRID.neighbour(hex, direction);
    }

    Side reversed() {
      return new Side(neighbour(), HexGrid.opposite(direction));
    }

    Side canonical() {
      return direction >= 1 && direction <= 3 ? this : reversed();
    }

    /** Points along the side, from corner to corner. */
    List<Point> samples() {
      Point from = corner(hex, direction);
      Point to = corner(hex, direction + 1);
      return IntStream.range(0, SIDE_SAMPLES)
          .mapToObj(i -> from.towards(to, (i + 0.5) / SIDE_SAMPLES))
          .toList();
    }
  }

  static Point centre(int hex) {
    int column = GRID.column(hex);
    return new Point(Point.wrap(WEST + column), ROW_HEIGHT * (GRID.row(hex) + 0.5 * (column % 2)));
  }

  static int at(Point point) {
    int row = (int) Math.max(0, Math.min(GRID.rows() - 1, Math.round(point.y() / ROW_HEIGHT)));
    int guess = GRID.hex((int) Math.round(point.x() - WEST), row);
    int best = guess;
    for (int hex : neighbours(guess)) {
      if (centre(hex).distance(point) < centre(best).distance(point)) {
        best = hex;
      }
    }
    return best;
  }

  /** The hexes within some steps of a point, nearest first. */
  static List<Integer> around(Point point, int steps) {
    return Arrays.stream(GRID.within(at(point), steps))
        .boxed()
        .sorted(Comparator.comparingDouble(hex -> centre(hex).distance(point)))
        .toList();
  }

  static int[] neighbours(int hex) {
    int[] found = new int[HexGrid.DIRECTIONS];
    int count = 0;
    for (int direction = 0; direction < found.length; direction++) {
      if (GRID.neighbour(hex, direction) != HexGrid.NONE) {
        found[count++] = GRID.neighbour(hex, direction);
      }
    }
    return Arrays.copyOf(found, count);
  }

  static Side between(int hex, int neighbour) {
    return new Side(hex, GRID.direction(hex, neighbour));
  }

  /** 61 points spread evenly over a hex. */
  static List<Point> samples(int hex) {
    Point centre = centre(hex);
    List<Point> points = new ArrayList<>(SAMPLES.size());
    for (Point offset : SAMPLES) {
      points.add(centre.plus(offset.x(), offset.y()));
    }
    return points;
  }

  /** The corner at which the side in a direction begins, going clockwise. */
  private static Point corner(int hex, int direction) {
    double angle = Math.toRadians(60.0 * direction - 30);
    return centre(hex).plus(RADIUS * StrictMath.sin(angle), -RADIUS * StrictMath.cos(angle));
  }

  private static List<Point> sampleOffsets() {
    double step = RADIUS / (SAMPLE_RINGS + 0.5);
    List<Point> offsets = new ArrayList<>();
    for (int q = -SAMPLE_RINGS; q <= SAMPLE_RINGS; q++) {
      for (int r = -SAMPLE_RINGS; r <= SAMPLE_RINGS; r++) {
        if (Math.abs(q + r) <= SAMPLE_RINGS) {
          offsets.add(new Point(step * (q + r / 2.0), step * r * Math.sqrt(3) / 2));
        }
      }
    }
    return List.copyOf(offsets);
  }
}
