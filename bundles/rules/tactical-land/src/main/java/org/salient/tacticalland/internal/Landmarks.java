package org.salient.tacticalland.internal;

import org.salient.api.data.Data;
import org.salient.tactics.Compass;
import org.salient.tactics.Field;
import org.salient.tactics.Point;

/** The places that a plan's orders can name before the field is known. */
final class Landmarks {
  private static final double CLEARANCE = 300;
  private static final double SHORT = 280;

  private final Army foe;
  private final Field field;

  /** How far the enemy's line reaches to either side of its centre. */
  private final double reach;

  private final double right;

  Landmarks(Army army, Army foe, Field field) {
    this.foe = foe;
    this.field = field;
    this.right = army.rear - 90;
    this.reach = foe.regiments.stream().mapToDouble(it -> Math.abs(across(it))).max().orElse(0);
  }

  Data fill(Data order, Regiment regiment) {
    String text = order.asText();
    if (!text.contains("{")) {
      return order;
    }
    Point enemy = foe.centre;
    double out = (across(regiment) < 0 ? -1 : 1) * (reach + CLEARANCE);
    String wing =
        place(enemy.x() + Compass.east(right) * out, enemy.y() + Compass.north(right) * out);
    double way =
        (enemy.x() - regiment.x) * Compass.east(foe.rear)
            + (enemy.y() - regiment.y) * Compass.north(foe.rear)
            - SHORT;
    String near =
        place(
            regiment.x + Compass.east(foe.rear) * way, regiment.y + Compass.north(foe.rear) * way);
    return Data.of(
            text.replace("{enemy}", place(enemy.x(), enemy.y()))
                .replace("{wing}", wing)
                .replace("{near}", near))
        .at(order.origin());
  }

  private double across(Regiment regiment) {
    return (regiment.x - foe.centre.x()) * Compass.east(right)
        + (regiment.y - foe.centre.y()) * Compass.north(right);
  }

  private String place(double x, double y) {
    return Math.round(Math.max(0, Math.min(field.width(), x)))
        + ","
        + Math.round(Math.max(0, Math.min(field.height(), y)));
  }
}
