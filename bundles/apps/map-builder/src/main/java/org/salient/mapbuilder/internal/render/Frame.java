package org.salient.mapbuilder.internal.render;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import org.salient.model.map.HexGrid;

/** The part of a map that a picture shows, and where each hex falls in it. */
public final class Frame {
  private static final double ROW_TO_COLUMN = 2 / Math.sqrt(3);

  private final HexGrid grid;
  private final int west;
  private final int north;
  private final int columns;
  private final int rows;
  private final int width;

  private Frame(HexGrid grid, int west, int north, int columns, int rows, int width) {
    this.grid = grid;
    this.west = west;
    this.north = north;
    this.columns = columns;
    this.rows = rows;
    this.width = width;
  }

  /** The whole map, in a picture of some width. */
  public static Frame whole(HexGrid grid, int width) {
    return new Frame(grid, 0, 0, grid.columns(), grid.rows(), width);
  }

  /**
   * From one hex in the north-west to another in the south-east, across the map's join if need be.
   */
  public static Frame between(HexGrid grid, int from, int to, int width) {
    int north = Math.min(grid.row(from), grid.row(to));
    int rows = Math.abs(grid.row(to) - grid.row(from)) + 1;
    int columns = Math.floorMod(grid.column(to) - grid.column(from), grid.columns()) + 1;
    return new Frame(grid, grid.column(from), north, columns, rows, width);
  }

  /** Some columns to either side of a hex, in a picture of about four by three. */
  public static Frame around(HexGrid grid, int centre, int radius, int width) {
    int columns = Math.min(grid.columns(), 2 * radius + 1);
    int rows = Math.min(grid.rows(), 2 * (2 * radius / 3) + 1);
    int north = Math.max(0, Math.min(grid.rows() - rows, grid.row(centre) - rows / 2));
    return new Frame(grid, grid.column(centre) - columns / 2, north, columns, rows, width);
  }

  /** The picture's width in pixels. */
  public int width() {
    return width;
  }

  /** The picture's height in pixels. */
  public int height() {
    return (int) Math.ceil((rows + 0.5) * ROW_TO_COLUMN * scale());
  }

  /** The pixels from one column to the next. */
  double scale() {
    return (double) width / columns;
  }

  /** The hexes in view, with a rim so that the picture's edges are filled. */
  List<Integer> hexes() {
    List<Integer> hexes = new ArrayList<>();
    int rim = columns + 2 <= grid.columns() ? 1 : 0;
    for (int row = north - 1; row <= north + rows; row++) {
      for (int column = west - rim; column < west + columns + rim; column++) {
        if (grid.hex(column, row) != HexGrid.NONE) {
          hexes.add(grid.hex(column, row));
        }
      }
    }
    return hexes;
  }

  Point2D centre(int hex) {
    int rim = columns + 2 <= grid.columns() ? 1 : 0;
    int across = Math.floorMod(grid.column(hex) - west + rim, grid.columns()) - rim;
    double down = grid.row(hex) - north + 0.5 * (grid.column(hex) % 2);
    return new Point2D.Double((across + 0.5) * scale(), (down + 0.5) * ROW_TO_COLUMN * scale());
  }

  Path2D outline(int hex) {
    Path2D outline = new Path2D.Double();
    for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
      outline.append(side(hex, direction, 1), true);
    }
    outline.closePath();
    return outline;
  }

  /** One side of a hex, drawn at a share of the way out from its centre. */
  Line2D side(int hex, int direction, double share) {
    double radius = share * 2 / 3;
    return new Line2D.Double(
        outwards(hex, 60 * direction - 30, radius), outwards(hex, 60 * direction + 30, radius));
  }

  /**
   * The line through the middle of a side, from one share of the way to the neighbour to another.
   */
  Line2D spoke(int hex, int direction, double from, double to) {
    return new Line2D.Double(
        outwards(hex, 60 * direction, from * ROW_TO_COLUMN),
        outwards(hex, 60 * direction, to * ROW_TO_COLUMN));
  }

  private Point2D outwards(int hex, int bearing, double distance) {
    Point2D centre = centre(hex);
    double angle = Math.toRadians(bearing);
    return new Point2D.Double(
        centre.getX() + distance * scale() * Math.sin(angle),
        centre.getY() - distance * scale() * Math.cos(angle));
  }
}
