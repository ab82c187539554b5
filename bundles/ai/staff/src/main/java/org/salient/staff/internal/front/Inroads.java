package org.salient.staff.internal.front;

import java.util.Arrays;
import java.util.List;

/**
 * How soon the enemy could be in each cell, against our deployment as it is sketched. A zone of
 * control costs him the rest of an impulse, and a stack as long as it can hold out. It is run for
 * every move that is considered, and so works in arrays that it keeps.
 */
final class Inroads {
  /** The ticks in one impulse. */
  static final int IMPULSE = 60;

  /** The time of a cell that he cannot reach soon enough to matter. */
  static final int NEVER = 200;

  /** He is not followed further than this through his own land. */
  private static final int AT_HOME = 90;

  /** The delay that any stack causes, and what one adds that he cannot attack at good odds. */
  private static final int SKIRMISH = 30;

  private static final int SIEGE = 120;

  private final Sector sector;
  private final Threats threats;
  private final Cover cover;
  private final Deployment ours;
  private final Sector.Pace[] paces;
  private final int[] moves;
  private final int[] time;
  private final int[] origin;
  private final int[] reached;
  private final int[] firstDue = new int[NEVER];
  private final int[] nextDue;
  private final int[] dueCell;
  private int entries;
  private int count;

  Inroads(Sector sector, Threats threats, Cover cover, Deployment ours) {
    this.sector = sector;
    this.threats = threats;
    this.cover = cover;
    this.ours = ours;
    paces = new Sector.Pace[sector.size()];
    moves = new int[sector.size()];
    for (Threats.Stack stack : threats.stacks()) {
      paces[stack.cell()] = sector.pace(stack.vanguard());
      moves[stack.cell()] = Math.max(1, stack.vanguard().move());
    }
    time = new int[sector.size()];
    Arrays.fill(time, NEVER);
    origin = new int[sector.size()];
    reached = new int[sector.size()];
    nextDue = new int[sector.size() * (Sector.SIDES + 1) + 1];
    dueCell = new int[nextDue.length];
  }

  /** Follows these stacks outwards, earliest cell first. */
  void run(List<Threats.Stack> stacks) {
    for (int index = 0; index < count; index++) {
      time[reached[index]] = NEVER;
    }
    count = 0;
    entries = 0;
    Arrays.fill(firstDue, 0);
    for (Threats.Stack stack : stacks) {
      arrive(stack.cell(), stack.ready() ? 0 : IMPULSE + 1, stack.cell());
    }
    for (int now = 0; now < NEVER; now++) {
      for (int entry = firstDue[now]; entry != 0; entry = nextDue[entry]) {
        int cell = dueCell[entry];
        if (time[cell] == now && (now < AT_HOME || sector.isFriendly(cell))) {
          spread(cell, now);
        }
      }
    }
  }

  private void spread(int cell, int now) {
    int source = origin[cell];
    for (int side = 0; side < Sector.SIDES; side++) {
      int next = sector.neighbour(cell, side);
      if (next == Sector.NONE || time[next] <= now + 1) {
        continue;
      }
      int cost = paces[source].cost(cell, side);
      if (cost > 0) {
        int then = now + Math.max(1, Math.min(IMPULSE, IMPULSE * cost / moves[source]));
        if (ours.holds(next)) {
          then = endOfImpulse(now) + resistance(next, (side + 3) % Sector.SIDES);
        } else if (ours.covers(next)) {
          then = Math.max(then, endOfImpulse(now + 1));
        }
        arrive(next, then, source);
      }
    }
  }

  private static int endOfImpulse(int time) {
    return Math.max(1, (time + IMPULSE - 1) / IMPULSE) * IMPULSE;
  }

  private int resistance(int cell, int side) {
    double attack = threats.mass(cell) * cover.crossing(cell, side);
    return SKIRMISH + (int) (SIEGE * (1 - cover.danger(cell, attack, ours.defence(cell))));
  }

  private void arrive(int cell, int when, int source) {
    if (when >= time[cell]) {
      return;
    }
    if (time[cell] == NEVER) {
      reached[count++] = cell;
    }
    time[cell] = when;
    origin[cell] = source;
    dueCell[++entries] = cell;
    nextDue[entries] = firstDue[when];
    firstDue[when] = entries;
  }

  int time(int cell) {
    return time[cell];
  }

  /** Whether he could stand in a cell after his next move. */
  boolean isOpenToHim(int cell) {
    return time[cell] <= IMPULSE;
  }

  /** The number of cells that he reaches. */
  int count() {
    return count;
  }

  int reached(int index) {
    return reached[index];
  }
}
