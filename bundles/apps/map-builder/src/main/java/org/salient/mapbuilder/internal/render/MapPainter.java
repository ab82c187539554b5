package org.salient.mapbuilder.internal.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** Paints the hexes and hexsides of a map, and has the names written over them. */
public final class MapPainter {
  /** Below this many pixels a column, the grid would hide the map. */
  private static final int SMALLEST_GRID = 14;

  private static final Color GRID = new Color(0x18000000, true);
  private static final Color SEA = new Color(0xb5d3e7);
  private static final Color COAST = new Color(0x4a6f8a);
  private static final Color RIVER = new Color(0x2f74c9);
  private static final Color BORDER = new Color(0xb3262e);
  private static final Color RAIL = new Color(0x40362e);
  private static final Color SEA_BORDER = new Color(0x27508c);

  private final WorldMap map;
  private final Frame frame;
  private final Graphics2D pen;
  private final List<Integer> hexes;

  private MapPainter(WorldMap map, Frame frame, Graphics2D pen) {
    this.map = map;
    this.frame = frame;
    this.pen = pen;
    this.hexes = frame.hexes();
  }

  /**
   * Paints a picture.
   *
   * @param numbers whether each hex shows its column and row
   */
  public static BufferedImage paint(WorldMap map, Frame frame, Fill fill, boolean numbers) {
    BufferedImage image =
        new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.setColor(SEA);
    pen.fillRect(0, 0, frame.width(), frame.height());
    MapPainter painter = new MapPainter(map, frame, pen);
    painter.fill(fill);
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    painter.waters();
    painter.works();
    new Lettering(map, frame, pen).write(numbers);
    pen.dispose();
    return image;
  }

  private void fill(Fill fill) {
    IntFunction<Color> colours = fill.of(map);
    for (int hex : hexes) {
      pen.setColor(colours.apply(hex));
      pen.fill(frame.outline(hex));
    }
  }

  private void waters() {
    if (frame.scale() >= SMALLEST_GRID) {
      sides(GRID, 0, (hex, direction) -> direction < 3);
    }
    sides(SEA_BORDER, 0.05, this::isSeaBorder);
    sides(COAST, 0.05, (hex, to) -> map.isLand(hex) && !map.isLand(map.neighbour(hex, to)));
    for (String water : List.of("sea", "strait", "lake")) {
      sides(COAST, 0.3, having(water));
    }
    for (String water : List.of("sea", "strait", "lake")) {
      sides(SEA, 0.22, having(water));
    }
    sides(RIVER, 0.11, having("river"));
    sides(new Color(0x00a6b8), 0.15, having("canal"));
    sides(Color.WHITE, 0.16, having("alpine"));
  }

  private void works() {
    sides(BORDER, 0.05, this::isBorder);
    lines(Color.DARK_GRAY, 0.06, having("fort"), (hex, to) -> frame.side(hex, to, 0.8));
    lines(Color.BLACK, 0.12, having("improved-fort"), (hex, to) -> frame.side(hex, to, 0.8));
    lines(BORDER, 0.13, having("strait"), (hex, to) -> frame.spoke(hex, to, 0.35, 0.5));
    lines(RAIL, 0.035, map::hasRail, (hex, to) -> frame.spoke(hex, to, 0, 0.5));
  }

  private boolean isBorder(int hex, int direction) {
    int next = map.neighbour(hex, direction);
    return map.isLand(hex)
        && map.isLand(next)
        && map.countryIndex(hex) != map.countryIndex(next)
        && !map.hasFeature(hex, direction, "sea");
  }

  private boolean isSeaBorder(int hex, int direction) {
    int next = map.neighbour(hex, direction);
    return !map.isLand(hex) && !map.isLand(next) && !map.seaAreas(hex).equals(map.seaAreas(next));
  }

  private BiPredicate<Integer, Integer> having(String feature) {
    int mask = map.featureMask(feature);
    return (hex, direction) -> (map.side(hex, direction) & mask) != 0;
  }

  private void sides(Color colour, double width, BiPredicate<Integer, Integer> test) {
    lines(colour, width, test, (hex, direction) -> frame.side(hex, direction, 1));
  }

  /** Draws a line for each side that passes a test. The width is a share of a column. */
  private void lines(
      Color colour,
      double width,
      BiPredicate<Integer, Integer> test,
      BiFunction<Integer, Integer, Line2D> line) {
    Path2D path = new Path2D.Float();
    for (int hex : hexes) {
      for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
        if (map.neighbour(hex, direction) != HexGrid.NONE && test.test(hex, direction)) {
          path.append(line.apply(hex, direction), false);
        }
      }
    }
    float pixels = (float) Math.max(0.8, width * frame.scale());
    pen.setColor(colour);
    pen.setStroke(new BasicStroke(pixels, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.draw(path);
  }
}
