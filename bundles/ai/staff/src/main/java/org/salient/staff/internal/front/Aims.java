package org.salient.staff.internal.front;

import org.salient.model.map.HexGrid;
import  java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.staff.internal.kit.Council;

/**
 * Gives every unit an objective: a place to take where we are the stronger, and one to save where
 * we are not. A place draws fewer units the more it has, which spreads the army along the front.
 */
public final class Aims {
  /** Strength counts towards the balance in a hex from up to this far away, less with distance. */
  private static final int LOCAL = 6;

  /** What a unit anywhere in the theatre counts, where one in the hex counts {@link #LOCAL}. */
  private static final double REMOTE = 0.25;

  /** No unit is given an objective further away than this, and none further off is counted. */
  private static final int THEATRE = 45;

  /** A place to take lies within this many hexes of one of our units, unless it is a great one. */
  private static final int WITHIN_REACH = 8;

  /** A place to save lies within this many hexes of the enemy. */
  private static final int THREATENED = 5;

  /** What a hex of water on the straight way to a place counts as, for the way round. */
  private static final int DETOUR = 6;

  private static final double TOKEN_FORCE = 5;
  private static final double LEAST_ALARM = 0.1;
  private static final double LEAST_DRIVE = 0.03;

  private final WorldMap map;
  private final List<Force> friends = new ArrayList<>();
  private final List<Force> enemies = new ArrayList<>();
  private final double superiority;
  private final List<Goal> goals = new ArrayList<>();
  private final Map<Unit, Aim> aims = new HashMap<>();
  private final Map<Integer, Double> balances = new HashMap<>();

  /**
   * A unit's objective.
   *
   * @param drive how hard the unit presses on, from 0 to 1
   */
  public record Aim(Place place, boolean offensive, double drive) {}

  /** A unit as it stood when the aims were set, whatever is tried afterwards. */
  private record Force(int hex, int strength) {}

  private static final class Goal {
    final Place place;
    final boolean offensive;
    final double weight;
    final double need;
    double given;

    Goal(Place place, boolean offensive, double weight, double need) {
      this.place = place;
      this.offensive = offensive;
      this.weight = weight;
      this.need = need;
    }
  }

  public Aims(Council council) {
    Worth worth = new Worth(council);
    Board board = council.board();
    map = board.map();
    superiority = council.get(Dials.SUPERIORITY);
    for (Unit unit : board.onMap()) {
      if (unit.isLand() && unit.hex() >= 0) {
        if (council.isEnemy(unit)) {
          enemies.add(new Force(unit.hex(), unit.strength()));
        } else if (board.powers().areFriends(council.power(), unit.power())) {
          friends.add(new Force(unit.hex(), unit.strength()));
        }
      }
    }
    for (Place place : Worth.places(council)) {
      if (board.isEnemyHex(place.hex(), council.power())) {
        toTake(place, worth.ofPlace(place.hex()), council.get(Dials.OBJECTIVE));
      } else if (board.isFriendlyHex(place.hex(), council.power())) {
        toSave(place, worth.ofPlace(place.hex()));
      }
    }
    List<Unit> army = new ArrayList<>(council.army());
    Map<Unit, Integer> gaps = new HashMap<>();
    army.forEach(unit -> gaps.put(unit, enemyDistance(unit.hex())));
    army.sort(Comparator.comparing(gaps::get));
    army.forEach(unit -> assign(unit, unit.hex()).ifPresent(aim -> aims.put(unit, aim)));
    council
        .desk()
        .spend((long) (goals.size() + army.size()) * (friends.size() + enemies.size()) / 40);
  }

  private void toTake(Place place, double worth, double great) {
    if (worth >= great || nearest(friends, place.hex()) <= WITHIN_REACH) {
      double guard = strength(enemies, place.hex(), 0) / LOCAL;
      goals.add(new Goal(place, true, worth, TOKEN_FORCE + worth + 2 * guard));
    }
  }

  private void toSave(Place place, double worth) {
    int gap = enemyDistance(place.hex());
    if (gap <= THREATENED) {
      double nearness = 1 - Math.max(0, gap - 2.0) / THREATENED;
      double alarm = alarm(place.hex());
      double foe = strength(enemies, place.hex(), 0) / LOCAL;
      goals.add(new Goal(place, false, worth * nearness * alarm * alarm, TOKEN_FORCE + foe));
    }
  }

  private Optional<Aim> assign(Unit unit, int hex) {
    double drive = drive(hex);
    Goal best = null;
    double most = 0;
    for (Goal goal : goals) {
      int gap = map.distance(hex, goal.place.hex());
      if (gap <= THEATRE && draw(goal, gap, drive) > most) {
        double draw = draw(goal, gap + DETOUR * water(hex, goal.place.hex()), drive);
        best = draw > most ? goal : best;
        most = Math.max(most, draw);
      }
    }
    if (best == null) {
      return Optional.empty();
    }
    best.given += unit.strength();
    return Optional.of(new Aim(best.place, best.offensive, best.offensive ? drive : 1));
  }

  /** The hexes of water on a straight way that keeps to the land where it can. */
  private int water(int from, int to) {
    int count = 0;
    for (int hex = from, gap = map.distance(from, to); gap > 1; gap--) {
      int next = HexGrid.NONE;
      for (int side = 0; side < HexGrid.DIRECTIONS && (next < 0 || !map.isLand(next)); side++) {
        int step = map.neighbour(hex, side);
        next = step >= 0 && map.distance(step, to) < gap ? step : next;
      }
      hex = next;
      count += map.isLand(hex) ? 0 : 1;
    }
    return count;
  }

  /** None a fifth below the superiority that the doctrine asks for, and all a fifth above it. */
  public double drive(int hex) {
    return Math.max(LEAST_DRIVE, Math.min(1, 2.5 * (balance(hex) / superiority - 0.8)));
  }

  private static double draw(Goal goal, int gap, double drive) {
    double way = gap + 3.0;
    double glut = goal.given / goal.need;
    return goal.weight * (goal.offensive ? drive : 1) / (way * way) / (1 + glut * glut);
  }

  /** A unit's objective. It has none if there is no war within its theatre. */
  public Optional<Aim> of(Unit unit) {
    return Optional.ofNullable(aims.get(unit));
  }

  /**
   * How badly one more unit is wanted in a hex, by the objectives near it that are short of them.
   */
  public double want(int hex) {
    double drive = drive(hex);
    return goals.stream().mapToDouble(goal -> draw(goal, map.distance(hex, goal.place.hex()), drive)).max().orElse(0);
  }

  /** How seriously to take an enemy advance on a hex: wholly unless we are the stronger there. */
  double alarm(int hex) {
    return Math.max(LEAST_ALARM, Math.min(1, 1.5 - 0.6 * balance(hex) / superiority));
  }

  /** Our strength over the enemy's around a hex. */
  public double balance(int hex) {
    return balances.computeIfAbsent(
        hex, key -> (1 + strength(friends, hex, REMOTE)) / (1 + strength(enemies, hex, REMOTE)));
  }

  /** The hexes between a hex and the nearest enemy land unit, as the crow flies. */
  public int enemyDistance(int hex) {
    return nearest(enemies, hex);
  }

  private int nearest(List<Force> units, int hex) {
    int least = Threats.FAR;
    for (Force unit : units) {
      least = Math.min(least, map.distance(hex, unit.hex()));
    }
    return least;
  }

  private double strength(List<Force> units, int hex, double remote) {
    double sum = 0;
    for (Force unit : units) {
      int gap = map.distance(hex, unit.hex());
      sum += gap > THEATRE ? 0 : unit.strength() * Math.max(remote, LOCAL - gap);
    }
    return sum;
  }
}
