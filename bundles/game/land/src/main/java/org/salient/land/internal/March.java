package org.salient.land.internal;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.salient.api.State;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.Movement;
import org.salient.model.map.HexGrid;

/** The searches for one group's move over land. */
final class March {
  final List<Unit> units;
  final Power power;
  final int allowance;
  final Set<Integer> overruns = new HashSet<>();
  private final boolean heedsZones;
  private final Movement movement;
  private final Front front;
  private final Ground ground;
  private final @Nullable Overrun overrun;

  /** A way to a hex, from the group's own. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Route(int[] path, int cost) {
    int end() {
      return path[path.length - 1];
    }

    Route then(int[] leg, int total) {
      int[] longer = Arrays.copyOf(path, path.length + leg.length - 1);
      System.arraycopy(leg, 1, longer, path.length, leg.length - 1);
      return new Route(longer, total);
    }
  }

  /**
   * Prepares a march.
   *
   * @param overrun null if the group cannot overrun anything
   */
  March(State state, List<Unit> units, int allowance, @Nullable Overrun overrun) {
    this.units = units;
    this.allowance = allowance;
    this.overrun = overrun;
    power = units.get(0).power();
    heedsZones =
        !state.hasContributions(Movement.HALTS)
            || units.stream().anyMatch(unit -> state.query(Movement.HALTS, unit, true));
    movement = Movement.of(state);
    front = Front.of(state);
    ground = Ground.of(state);
  }

  Route start() {
    return new Route(new int[] {units.get(0).hex()}, 0);
  }

  /**
   * Searches on from the end of a route. A group with any points left may enter one more hex.
   *
   * @param underWay whether the group has moved already, so that a zone in its hex stops it
   * @param goal a hex at which to stop searching, or {@link HexGrid#NONE}
   */
  Search explore(Route from, boolean underWay, int goal) {
    return explore(from, goal, allowance, hex -> (underWay || hex != from.end()) && inZoc(hex));
  }

  /** As above, with any limit on points and any rule for where the group must halt. */
  Search explore(Route from, int goal, int points, IntPredicate halts) {
    Search search = new Search(from.end(), from.cost());
    for (int entry = search.next(); entry != Search.NONE; entry = search.next()) {
      int hex = search.node(entry);
      if (hex == goal || search.cost(entry) >= points) {
        break;
      } else if (!overruns.contains(hex)) {
        spread(search, entry, halts.test(hex));
      }
    }
    return search;
  }

  boolean inZoc(int hex) {
    return heedsZones && front.isEnemyZoc(hex, power);
  }

  private void spread(Search search, int entry, boolean halted) {
    int hex = search.node(entry);
    int spent = search.cost(entry);
    for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
      int next = ground.map.neighbour(hex, direction);
      if (next < 0 || !search.improves(next, spent + 1) || !front.mayEnter(next, power)) {
        continue;
      }
      boolean defended = front.hasEnemy(next, power);
      int cost = (defended ? overrun == null : halted) ? Movement.IMPASSABLE : cost(hex, direction);
      if (cost > 0 && !defended) {
        search.offer(next, spent + cost, entry);
      } else if (cost > 0 && overrun != null && overrun.isPossible(hex, next)) {
        overruns.add(next);
        search.offer(next, spent + cost * ground.tables.overrunCost(), entry);
      }
    }
  }

  /** What a step costs the slowest of the group. */
  private int cost(int hex, int direction) {
    int dearest = 0;
    for (Unit unit : units) {
      int cost = movement.cost(unit, hex, direction);
      if (cost < 1) {
        return Movement.IMPASSABLE;
      }
      dearest = Math.max(dearest, cost);
    }
    return dearest;
  }
}
