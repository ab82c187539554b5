package org.salient.staff.internal.front;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.salient.model.Unit;
import org.salient.model.land.Supply;
import org.salient.model.map.WorldMap;
import org.salient.staff.internal.kit.Council;

/** The enemy in a sector: where he stands, and what he could bring against each cell. */
public final class Threats {
  /** The {@link #distance} of a cell from which no enemy can be reached. */
  public static final int FAR = 99;

  /** Below this share of the turn, spent units will be ready by the enemy's next impulse or so. */
  private static final double TURN_ENDING = 0.3;

  /** The share of its march that a unit can use along a front, with zones of control in the way. */
  private static final double FRICTION = 0.7;

  /** What a unit counts for that must be reorganised or resupplied before it can attack. */
  private static final double HAMPERED = 0.3;

  private final Sector sector;
  private final WorldMap map;
  private final List<Stack> stacks = new ArrayList<>();
  private final List<Striker> strikers = new ArrayList<>();
  private final boolean[] held;
  private final int[] distance;
  private final boolean[] reckoned;
  private final boolean[] armoured;
  private final double[] punch;
  private final double[] mass;

  /**
   * The enemy units in one cell.
   *
   * @param vanguard the fastest of those that can move, or of all if none can
   */
  public record Stack(int cell, List<Unit> units, double worth, Unit vanguard, boolean ready) {}

  private record Striker(int hex, int range, double strength, boolean armour) {}

  Threats(Council council, Sector sector) {
    this.sector = sector;
    map = council.map();
    held = new boolean[sector.size()];
    reckoned = new boolean[sector.size()];
    armoured = new boolean[sector.size()];
    punch = new double[sector.size()];
    mass = new double[sector.size()];
    boolean ending = council.turnLeft() < TURN_ENDING;
    for (int cell = 0; cell < sector.size(); cell++) {
      List<Unit> units = council.enemiesAt(sector.hex(cell));
      if (!units.isEmpty()) {
        add(cell, units, ending, Supply.of(council.state()));
      }
    }
    distance = distances();
  }

  private void add(int cell, List<Unit> units, boolean ending, Supply supply) {
    held[cell] = true;
    Unit vanguard =
        units.stream()
            .max(
                Comparator.comparing((Unit it) -> ending || !it.isSpent())
                    .thenComparing(Unit::move))
            .orElseThrow();
    stacks.add(new Stack(cell, units, Worth.of(units), vanguard, ending || !vanguard.isSpent()));
    for (Unit unit : units) {
      boolean fit = (ending || !unit.isSpent()) && supply.isSupplied(unit);
      long range = Math.round(FRICTION * unit.move() / sector.pace(unit).easiest(cell));
      strikers.add(
          new Striker(
              unit.hex(),
              (int) Math.max(1, range),
              unit.strength() * (fit ? 1 : HAMPERED),
              fit && (unit.has("armour") || unit.has("mechanised"))));
    }
  }

  private int[] distances() {
    int[] steps = new int[sector.size()];
    Arrays.fill(steps, FAR);
    int[] queue = new int[sector.size()];
    int end = 0;
    for (Stack stack : stacks) {
      steps[stack.cell()] = 0;
      queue[end++] = stack.cell();
    }
    for (int next = 0; next < end; next++) {
      for (int side = 0; side < Sector.SIDES; side++) {
        int cell = sector.neighbour(queue[next], side);
        if (cell != Sector.NONE && steps[cell] > steps[queue[next]] + 1) {
          steps[cell] = steps[queue[next]] + 1;
          queue[end++] = cell;
        }
      }
    }
    return steps;
  }

  public List<Stack> stacks() {
    return stacks;
  }

  /** The stacks within so many hexes of a cell. */
  List<Stack> near(int cell, int radius) {
    int hex = sector.hex(cell);
    return stacks.stream()
        .filter(stack -> map.distance(hex, sector.hex(stack.cell())) <= radius)
        .toList();
  }

  public boolean holds(int cell) {
    return held[cell];
  }

  /** The steps from a cell to the nearest enemy unit. */
  public int distance(int cell) {
    return distance[cell];
  }

  /** The strongest stack that the enemy could form in a cell in his next impulse. */
  double punch(int cell) {
    reckon(cell);
    return punch[cell];
  }

  /** All the strength that could come next to a cell in his next impulse. */
  double mass(int cell) {
    reckon(cell);
    return mass[cell];
  }

  /** Whether armour is part of that. */
  boolean hasArmour(int cell) {
    reckon(cell);
    return armoured[cell];
  }

  private void reckon(int cell) {
    if (reckoned[cell]) {
      return;
    }
    reckoned[cell] = true;
    double first = 0;
    double second = 0;
    for (Striker striker : strikers) {
      int gap = map.distance(striker.hex(), sector.hex(cell));
      if (gap <= striker.range() + 1) {
        mass[cell] += striker.strength();
        armoured[cell] |= striker.armour();
      }
      if (gap <= striker.range()) {
        second = Math.max(second, Math.min(first, striker.strength()));
        first = Math.max(first, striker.strength());
      }
    }
    punch[cell] = first + second;
  }
}
