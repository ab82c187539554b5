package org.salient.tactics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds actors by place, at a cost that depends on how many are near and not on how many there are.
 * Fill it once a tick. It visits actors in an order that follows from their places and the list.
 *
 * @param <T> the type of an actor
 */
public final class Grid<T extends Actor> {
  private static final int MOST_CELLS_A_SIDE = 256;

  private final double cell;
  private final int columns;
  private final int rows;

  /** For each cell its first actor, and for each actor the next in its cell: an index plus one. */
  private final int[] first;

  private int[] next = new int[0];
  private final List<T> actors = new ArrayList<>();

  /**
   * An empty grid. Actors off the field count as in its nearest cell.
   *
   * @param cell the side of a cell, best about the usual radius of a search
   */
  public Grid(Field field, double cell) {
    this.cell = Math.max(cell, Math.max(field.width(), field.height()) / MOST_CELLS_A_SIDE);
    this.columns = (int) (field.width() / this.cell) + 1;
    this.rows = (int) (field.height() / this.cell) + 1;
    this.first = new int[columns * rows];
  }

  /** Forgets what it held, and takes in those that are present, where they are now. */
  public void fill(List<? extends T> all) {
    Arrays.fill(first, 0);
    actors.clear();
    if (next.length < all.size()) {
      next = new int[2 * all.size()];
    }
    for (T actor : all) {
      if (actor.isPresent()) {
        int place = row(actor.y()) * columns + column(actor.x());
        next[actors.size()] = first[place];
        actors.add(actor);
        first[place] = actors.size();
      }
    }
  }

  /** Visits each actor within a distance of a place. */
  public void within(double x, double y, double radius, Consumer<? super T> visitor) {
    int west = column(x - radius);
    int east = column(x + radius);
    int north = row(y + radius);
    for (int row = row(y - radius); row <= north; row++) {
      for (int column = west; column <= east; column++) {
        for (int at = first[row * columns + column]; at != 0; at = next[at - 1]) {
          T actor = actors.get(at - 1);
          if (squared(actor, x, y) <= radius * radius) {
            visitor.accept(actor);
          }
        }
      }
    }
  }

  /** The nearest actor within a distance that passes a test. It searches outwards, ring by ring. */
  public @Nullable T nearest(double x, double y, double radius, Predicate<? super T> test) {
    int column = column(x);
    int row = row(y);
    T best = null;
    double least = radius * radius;
    int rings = Math.max(columns, rows);
    for (int ring = 0; ring < rings && (ring - 1) * cell <= Math.sqrt(least); ring++) {
      for (int r = Math.max(0, row - ring); r <= Math.min(rows - 1, row + ring); r++) {
        int stride = Math.abs(r - row) == ring ? 1 : 2 * ring;
        for (int c = column - ring; c <= column + ring; c += stride) {
          int at = c < 0 || c >= columns ? 0 : first[r * columns + c];
          for (; at != 0; at = next[at - 1]) {
            T actor = actors.get(at - 1);
            double squared = squared(actor, x, y);
            if (squared <= least && test.test(actor)) {
              best = actor;
              least = squared;
            }
          }
        }
      }
    }
    return best;
  }

  private static double squared(Actor actor, double x, double y) {
    double east = actor.x() - x;
    double north = actor.y() - y;
    return east * east + north * north;
  }

  private int column(double x) {
    return Math.max(0, Math.min(columns - 1, (int) (x / cell)));
  }

  private int row(double y) {
    return Math.max(0, Math.min(rows - 1, (int) (y / cell)));
  }
}
