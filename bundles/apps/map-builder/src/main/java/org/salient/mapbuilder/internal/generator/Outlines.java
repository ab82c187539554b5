package org.salient.mapbuilder.internal.generator;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.salient.api.data.Data;

/** Reads the ways in which a table says where: a {@code ring}, a {@code box}, or {@code hexes}. */
final class Outlines {
  private Outlines() {}

  /** The points of a list such as {@code "13.4,52.5 21,52.2"}. */
  static List<Point> line(Data list) {
    return Arrays.stream(list.asText().strip().split("\\s+"))
        .map(point -> Point.parse(point, list))
        .toList();
  }

  /** The entry's ring, or its box between two opposite corners. Empty if it has neither. */
  static Path2D shape(Data entry) {
    if (entry.has("ring")) {
      return new Feature(Map.of(), List.of(line(entry.get("ring")))).outline();
    } else if (!entry.has("box")) {
      return new Path2D.Double();
    }
    List<Point> corners = line(entry.get("box"));
    if (corners.size() != 2) {
      throw entry.get("box").error("a box is two opposite corners, as in '10,50 20,55'");
    }
    Point a = corners.get(0);
    Point b = corners.get(1);
    List<Point> ring = List.of(a, new Point(b.x(), a.y()), b, new Point(a.x(), b.y()));
    return new Feature(Map.of(), List.of(ring)).outline();
  }

  /** The hexes that the entry lists, and those whose centres lie in its shape. */
  static BitSet hexes(Data entry) {
    BitSet hexes = new BitSet();
    Arrays.stream(listed(entry.get("hexes"))).forEach(hexes::set);
    if (entry.has("ring") || entry.has("box")) {
      Path2D shape = shape(entry);
      Rectangle2D bounds = shape.getBounds2D();
      for (int hex = 0; hex < Hexes.GRID.size(); hex++) {
        Point centre = Hexes.centre(hex);
        double x = centre.x() < bounds.getMinX() ? centre.x() + 360 : centre.x();
        if (bounds.contains(x, centre.y()) && shape.contains(x, centre.y())) {
          hexes.set(hex);
        }
      }
    }
    return hexes;
  }

  static int hex(Data name) {
    int[] hexes = listed(name);
    if (hexes.length != 1) {
      throw name.error("'" + name.asText() + "' should be one hex");
    }
    return hexes[0];
  }

  static int[] listed(Data hexes) {
    try {
      return Hexes.GRID.parseAll(hexes.asText(""));
    } catch (IllegalArgumentException fault) {
      throw hexes.error(String.valueOf(fault.getMessage()));
    }
  }
}
