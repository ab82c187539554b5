package org.salient.staff.internal.front;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.salient.model.Unit;
import org.salient.model.land.LandCombat;
import org.salient.staff.internal.kit.Council;

/** Where our side's units would stand: a sketch that is cheaper to change than the game. */
public final class Deployment {
  private final Sector sector;
  private final LandCombat combat;
  private final List<List<Unit>> stacks;
  private final int[] cells;
  private final boolean[] occupied;
  private final int[] zones;
  private final double[] defence;
  private final double[] worth;

  Deployment(Council council, Sector sector) {
    this.sector = sector;
    combat = LandCombat.of(council.state());
    stacks = new ArrayList<>(Collections.nCopies(sector.size(), List.of()));
    cells = new int[council.board().capacity()];
    Arrays.fill(cells, Sector.NONE);
    occupied = new boolean[sector.size()];
    zones = new int[sector.size()];
    defence = new double[sector.size()];
    worth = new double[sector.size()];
    for (int cell = 0; cell < sector.size(); cell++) {
      for (Unit unit : council.board().unitsAt(sector.hex(cell))) {
        if (unit.isLand() && !council.isEnemy(unit)) {
          put(unit, cell);
        }
      }
    }
  }

  /** Moves a unit to a cell, or with {@link Sector#NONE} takes it off the sketch. */
  public void put(Unit unit, int cell) {
    int from = cell(unit);
    if (from == cell) {
      return;
    }
    cells[unit.index()] = cell;
    if (from != Sector.NONE) {
      restack(unit, from, -1);
    }
    if (cell != Sector.NONE) {
      restack(unit, cell, 1);
    }
  }

  private void restack(Unit unit, int cell, int change) {
    List<Unit> stack = new ArrayList<>(stacks.get(cell));
    if (change > 0) {
      stack.add(unit);
    } else {
      stack.remove(unit);
    }
    stacks.set(cell, stack);
    occupied[cell] = !stack.isEmpty();
    worth[cell] = Worth.of(stack);
    defence[cell] = 0;
    for (Unit member : stack) {
      defence[cell] += combat.defenceStrength(member, sector.hex(cell));
    }
    for (int side = 0; side < Sector.SIDES && !unit.isDivision(); side++) {
      int next = sector.neighbour(cell, side);
      if (next != Sector.NONE) {
        zones[next] += change;
      }
    }
  }

  public int cell(Unit unit) {
    return cells[unit.index()];
  }

  public List<Unit> at(int cell) {
    return stacks.get(cell);
  }

  public boolean holds(int cell) {
    return occupied[cell];
  }

  /** Whether a cell lies in one of our zones of control. */
  boolean covers(int cell) {
    return zones[cell] > 0;
  }

  double defence(int cell) {
    return defence[cell];
  }

  double worth(int cell) {
    return worth[cell];
  }
}
