package org.salient.mapbuilder.internal.generator;

import java.awt.geom.Path2D;
import java.util.List;
import java.util.Map;

/**
 * A shape of the geodata, projected.
 *
 * @param parts its lines, or the rings of its polygons
 */
record Feature(Map<String, String> properties, List<List<Point>> parts) {
  String get(String property) {
    return properties.getOrDefault(property, "");
  }

  /** Natural Earth's rank, where 0 is the most important. */
  double rank() {
    return Double.parseDouble(properties.getOrDefault("scalerank", "99"));
  }

  Path2D outline() {
    Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
    for (List<Point> ring : parts) {
      path.moveTo(ring.get(0).x(), ring.get(0).y());
      ring.forEach(point -> path.lineTo(point.x(), point.y()));
      path.closePath();
    }
    return path;
  }
}
