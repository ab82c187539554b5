package org.salient.tacticalland.internal;

import java.util.ArrayList;
import java.util.List;
import org.salient.tactics.Field;
import org.salient.tactics.Grid;
import org.salient.tactics.Point;

/** One side's regiments. */
final class Army {
  private static final double CELL = 300;

  final String id;
  final List<Regiment> regiments = new ArrayList<>();
  final Grid<Regiment> grid;

  /** The heading towards its own edge of the field. */
  double rear;

  /** Multiplies the harm that it does: how well the day goes for it. */
  double form = 1;

  /** The middle of those that stand. */
  Point centre = new Point(0, 0);

  boolean broken;

  private final double breaksAt;
  private double mustered;
  private double standing;

  /**
   * An army with no regiments yet.
   *
   * @param breaksAt it gives up when less than this part of it stands
   */
  Army(String id, Field field, double breaksAt) {
    this.id = id;
    this.grid = new Grid<>(field, CELL);
    this.breaksAt = breaksAt;
  }

  void add(Regiment regiment) {
    regiments.add(regiment);
    mustered += regiment.worth();
  }

  /** Takes stock of where its regiments are, and how many stand. */
  void survey() {
    grid.fill(regiments);
    double x = 0;
    double y = 0;
    standing = 0;
    for (Regiment regiment : regiments) {
      if (regiment.stands()) {
        standing += regiment.worth();
        x += regiment.x * regiment.worth();
        y += regiment.y * regiment.worth();
      }
    }
    if (standing > 0) {
      centre = new Point(x / standing, y / standing);
    }
  }

  boolean hasHadEnough() {
    return standing == 0 || standing < breaksAt * mustered;
  }

  /** The worth of the fallen. Those who ran away are not among them. */
  double casualties() {
    double left = 0;
    for (Regiment regiment : regiments) {
      left += regiment.worth();
    }
    return Math.max(0, mustered - left);
  }

  double partLost() {
    return casualties() / mustered;
  }
}
