package org.salient.mapbuilder.internal.generator;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferUShort;
import java.util.List;

/** Numbered shapes painted over the world, to tell quickly which one covers a point. */
final class Overlay {
  private static final int PIXELS_A_DEGREE = 12;
  private static final int WIDTH = 360 * PIXELS_A_DEGREE;
  private static final int HEIGHT = 228 * PIXELS_A_DEGREE;

  private final short[] pixels;

  /** Paints the shapes in order, so that a later one covers an earlier one. */
  Overlay(List<? extends Shape> shapes) {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_USHORT_555_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.scale(PIXELS_A_DEGREE, PIXELS_A_DEGREE);
    pen.translate(180, 1);
    for (int i = 0; i < shapes.size(); i++) {
      int code = i + 1;
      pen.setColor(new Color((code >> 10) << 3, ((code >> 5) & 31) << 3, (code & 31) << 3));
      pen.fill(shapes.get(i));
      if (shapes.get(i).getBounds2D().getMaxX() > 180) {
        pen.translate(-360, 0);
        pen.fill(shapes.get(i));
        pen.translate(360, 0);
      }
    }
    pen.dispose();
    pixels = ((DataBufferUShort) image.getRaster().getDataBuffer()).getData();
  }

  static Overlay of(List<Feature> features) {
    return new Overlay(features.stream().map(Feature::outline).toList());
  }

  /** The position of the topmost shape at a point, or -1. */
  int at(Point point) {
    int x = (int) ((Point.wrap(point.x()) + 180) * PIXELS_A_DEGREE) % WIDTH;
    int y = Math.max(0, Math.min(HEIGHT - 1, (int) ((point.y() + 1) * PIXELS_A_DEGREE)));
    return pixels[y * WIDTH + x] - 1;
  }

  boolean covers(Point point) {
    return at(point) >= 0;
  }
}
