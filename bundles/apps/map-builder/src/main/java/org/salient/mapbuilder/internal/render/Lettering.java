package org.salient.mapbuilder.internal.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.salient.model.map.Area;
import org.salient.model.map.Label;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/** Marks the places, and writes as many names as fit without touching, the most important first. */
final class Lettering {
  /** The pixels a column from which places of rank 1, 2, ... are shown. */
  private static final int[] SCALE_FOR_RANK = {0, 7, 13, 20, 32};

  private static final Color HALO = new Color(0xb0ffffff, true);
  private static final Color WATER_INK = new Color(0x1d4e89);
  private static final Color COUNTRY_INK = new Color(0x8c2a2a);
  private static final Color NATURE_INK = new Color(0x5b4a32);

  private final WorldMap map;
  private final Frame frame;
  private final Graphics2D pen;
  private final List<Rectangle2D> taken = new ArrayList<>();
  private final float size;

  Lettering(WorldMap map, Frame frame, Graphics2D pen) {
    this.map = map;
    this.frame = frame;
    this.pen = pen;
    this.size = (float) Math.max(10, Math.min(14, frame.scale() * 0.27));
  }

  void write(boolean numbers) {
    if (numbers) {
      frame.hexes().forEach(this::number);
    }
    List<Place> places =
        map.places().stream()
            .filter(place -> isShown(place.rank()))
            .sorted(Comparator.comparingInt(Place::rank))
            .toList();
    places.forEach(this::mark);
    for (Place place : places) {
      int style = place.rank() <= 2 ? Font.BOLD : Font.PLAIN;
      write(place.name(), place.hex(), font(style, place.isCity() ? 1 : 0.9), Color.BLACK);
    }
    map.seaAreas().forEach(sea -> title(sea, sea.name(), Font.ITALIC, WATER_INK));
    map.countries().stream()
        .filter(country -> country.size() * frame.scale() * frame.scale() > 3000)
        .forEach(land -> title(land, land.name().toUpperCase(Locale.ROOT), Font.BOLD, COUNTRY_INK));
    for (Label label : map.labels()) {
      if (isShown(label.rank())) {
        Color ink = List.of("river", "lake").contains(label.kind()) ? WATER_INK : NATURE_INK;
        write(label.text(), label.hex(), font(Font.ITALIC, 1), ink);
      }
    }
  }

  private boolean isShown(int rank) {
    return frame.scale() >= SCALE_FOR_RANK[Math.max(1, Math.min(rank, SCALE_FOR_RANK.length)) - 1];
  }

  private void number(int hex) {
    Point2D centre = frame.centre(hex);
    String name = map.grid().name(hex);
    pen.setFont(font(Font.PLAIN, 0.85));
    pen.setColor(new Color(0x99000000, true));
    pen.drawString(
        name,
        (float) centre.getX() - pen.getFontMetrics().stringWidth(name) / 2f,
        (float) (centre.getY() - frame.scale() * 0.3));
  }

  /** A city is a dot, red for an objective and square for a capital. A port has a blue ring. */
  private void mark(Place place) {
    Point2D centre = frame.centre(place.hex());
    double radius = Math.max(1.5, frame.scale() * (place.isCity() ? 0.11 : 0.06));
    if (place.isPort()) {
      pen.setColor(WATER_INK);
      pen.setStroke(new BasicStroke((float) frame.scale() * (place.isMajorPort() ? 0.06f : 0.02f)));
      pen.draw(spot(centre, radius + frame.scale() * 0.07, false));
    }
    pen.setColor(place.isObjective() ? new Color(0xd01c1c) : Color.BLACK);
    pen.fill(spot(centre, radius, place.isCapital()));
    taken.add(spot(centre, radius, true).getBounds2D());
  }

  private static Shape spot(Point2D centre, double radius, boolean square) {
    double x = centre.getX() - radius;
    double y = centre.getY() - radius;
    return square
        ? new Rectangle2D.Double(x, y, 2 * radius, 2 * radius)
        : new Ellipse2D.Double(x, y, 2 * radius, 2 * radius);
  }

  private void title(Area area, String text, int style, Color ink) {
    if (area.size() > 0) {
      write(text, area.labelHex(), font(style, 1.15), ink);
    }
  }

  /** Tries below the hex's centre, above it, and to either side. */
  private void write(String text, int hex, Font font, Color ink) {
    Point2D centre = frame.centre(hex);
    if (centre.getX() > frame.width() || centre.getY() < 0 || centre.getY() > frame.height()) {
      return;
    }
    Rectangle2D box = font.getStringBounds(text, pen.getFontRenderContext());
    double gap = Math.max(3, frame.scale() * 0.14);
    double[][] corners = {
      {-box.getWidth() / 2, gap},
      {-box.getWidth() / 2, -gap - box.getHeight()},
      {gap, -box.getHeight() / 2},
      {-gap - box.getWidth(), -box.getHeight() / 2}
    };
    for (double[] corner : corners) {
      Rectangle2D room =
          new Rectangle2D.Double(
              centre.getX() + corner[0],
              centre.getY() + corner[1],
              box.getWidth(),
              box.getHeight());
      if (taken.stream().noneMatch(room::intersects)) {
        taken.add(room);
        Shape letters =
            font.createGlyphVector(pen.getFontRenderContext(), text)
                .getOutline((float) room.getX(), (float) (room.getY() - box.getY()));
        pen.setColor(HALO);
        pen.setStroke(new BasicStroke(2.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(letters);
        pen.setColor(ink);
        pen.fill(letters);
        return;
      }
    }
  }

  private Font font(int style, double share) {
    return new Font(Font.SANS_SERIF, style, 1).deriveFont((float) (size * share));
  }
}
