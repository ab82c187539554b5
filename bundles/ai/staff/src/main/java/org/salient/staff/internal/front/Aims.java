package org.salient.staff.internal.front;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.Country;
import org.salient.model.map.Place;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Errands;
import org.salient.staff.internal.kit.Errands.Errand;
import org.salient.staff.internal.kit.Guards;
import org.salient.staff.internal.kit.Sketch;
import org.salient.staff.internal.politics.Staging;

/**
 * Gives every unit an objective: a place to take where we are the stronger, and one to save where
 * we are not. A place draws fewer units the more it has, which spreads the army along the front.
 */
public final class Aims {
  /** What a unit anywhere in the theatre counts in the balance, where one in the hex counts 1. */
  private static final double REMOTE = 0.04;

  /** A place to take lies within this many hexes of one of our units, unless it is a great one. */
  private static final int WITHIN_REACH = 8;

  /** Troops overseas march no further than this to a war. Ships are quicker. */
  static final int EXPEDITION = 14;

  /** A unit this near to the place that it defends has arrived. */
  private static final int AT_HAND = 2;

  /** A unit that has done its errand is left alone unless the enemy is this near. */
  private static final int ALERT = 3;

  private static final int THEATRE = 12;
  private static final double TOKEN_FORCE = 5;

  /**
   * However great a prize is, it draws no more strength than this besides what its defence asks.
   */
  private static final double GREAT_FORCE = 60;

  /** The strength of a full line with its reserves, within so many ranks of an enemy stack. */
  private static final double FULL_LINE = 90;

  private static final int RANKS = 4;

  /** A place is vital if it is worth so many objectives. */
  private static final double VITAL = 3;

  private static final double LEAST_ALARM = 0.1;
  private static final double HOME_ALARM = 0.8;
  private static final double LEAST_DRIVE = 0.03;
  private static final int WORK_PER_ITEM = 3;

  private static final Sketch.Shade TO_TAKE = new Sketch.Shade("To take", "#c8321e");
  private static final Sketch.Shade TO_HOLD = new Sketch.Shade("To hold", "#0072b2");

  private final Council council;
  private final Staging staging;
  private final Errands errands;
  private final Offensive offensive;
  private final Forces friends;
  private final Forces enemies;
  private final double superiority;
  private final List<Goal> goals = new ArrayList<>();
  private final Map<Unit, Aim> aims = new HashMap<>();
  private final Map<Integer, Double> balances = new HashMap<>();
  private final Map<Integer, Double> gluts = new HashMap<>();
  private final Map<Integer, Double> theatres = new HashMap<>();

  /**
   * A unit's objective.
   *
   * @param drive how hard the unit presses on an enemy place, from 0 to 1
   * @param slack the distance at which a unit has arrived at a place of ours
   */
  public record Aim(Place place, boolean offensive, double drive, int slack) {}

  private final class Goal {
    final Place place;
    final Overland way;
    final boolean offensive;
    final double weight;
    final double need;
    final List<Integer> origins = new ArrayList<>();
    double given;

    Goal(Place place, boolean offensive, double weight, double need) {
      this.place = place;
      this.way = Overland.from(council.state(), place.hex());
      this.offensive = offensive;
      this.weight = weight;
      this.need = need;
    }

    double draw(int hex, double drive) {
      int gap = way.to(hex);
      double far = gap + 3.0;
      double glut = given / need;
      return gap == Overland.HORIZON
          ? 0
          : weight * (offensive ? drive : 1) / (far * far) / (1 + glut * glut);
    }
  }

  public Aims(Council council) {
    this.council = council;
    Board board = council.board();
    superiority = council.get(Dials.SUPERIORITY);
    offensive = new Offensive(council);
    List<Unit> troops = board.onMap().stream().filter(it -> it.isLand() && it.hex() >= 0).toList();
    enemies = new Forces(board.map(), troops.stream().filter(council::isEnemy).toList());
    friends =
        new Forces(
            board.map(),
            troops.stream()
                .filter(it -> board.powers().areFriends(council.power(), it.power()))
                .toList());
    Worth worth = new Worth(council);
    for (Place place : Worth.places(council)) {
      if (board.isEnemyHex(place.hex(), council.power())) {
        toTake(place, worth.ofPlace(place.hex()));
      } else if (board.isFriendlyHex(place.hex(), council.power())) {
        toSave(place, worth.ofPlace(place.hex()));
      }
    }
    errands = Errands.of(council);
    staging = new Staging(council, errands);
    List<Unit> army = new ArrayList<>(council.army());
    army.removeIf(staging::has);
    army.removeAll(Guards.of(council).keySet());
    Map<Unit, Integer> gaps = new HashMap<>();
    army.forEach(unit -> gaps.put(unit, enemyDistance(unit.hex())));
    army.sort(Comparator.comparing(gaps::get));
    army.forEach(this::assign);
    council.desk().spend((long) WORK_PER_ITEM * (goals.size() + army.size()));
  }

  private void toTake(Place place, double worth) {
    if (worth >= council.get(Dials.OBJECTIVE) || friends.nearest(place.hex()) <= WITHIN_REACH) {
      double need = TOKEN_FORCE + Math.min(worth, GREAT_FORCE) + 2 * enemies.around(place.hex(), 0);
      goals.add(new Goal(place, true, worth, need * council.get(Dials.MASS)));
    }
  }

  private void toSave(Place place, double worth) {
    double foresight = council.get(Dials.FORESIGHT);
    if (enemyDistance(place.hex()) > foresight) {
      return;
    }
    int gap = enemies.nearest(Overland.from(council.state(), place.hex()));
    if (gap <= foresight) {
      double nearness = 1 - Math.max(0, gap - 2.0) / Math.max(1, foresight);
      double alarm = alarm(place.hex());
      double need = TOKEN_FORCE + enemies.around(place.hex(), 0) / 2;
      if (worth >= VITAL * council.get(Dials.OBJECTIVE)) {
        need += council.get(Dials.CITADEL) * enemies.within(place.hex(), (int) foresight + 1);
      }
      goals.add(
          new Goal(place, false, worth * nearness * alarm * alarm, need * council.get(Dials.MASS)));
    }
  }

  /** Gives a unit its objective, as seen from where it now stands. */
  public void assign(Unit unit) {
    Errand errand = errands.errands().get(unit);
    if (errand != null) {
      aims.put(unit, new Aim(errand.place(), false, 0, errand.purpose().slack()));
      return;
    }
    double drive = drive(unit.hex());
    int horizon = isOverseas(council, unit) ? EXPEDITION : Overland.HORIZON;
    Goal best = null;
    double most = 0;
    for (Goal goal : goals) {
      double draw = goal.draw(unit.hex(), drive);
      if (draw > most && goal.way.to(unit.hex()) <= horizon) {
        most = draw;
        best = goal;
      }
    }
    if (best != null) {
      best.given += unit.strength();
      best.origins.add(unit.hex());
      aims.put(unit, new Aim(best.place, best.offensive, drive, AT_HAND));
    }
  }

  static boolean isOverseas(Council council, Unit unit) {
    return council
        .map()
        .countries()
        .find(council.power().homeCountries().get(0))
        .flatMap(Country::capital)
        .filter(
            home -> Overland.from(council.state(), home.hex()).to(unit.hex()) == Overland.HORIZON)
        .isPresent();
  }

  /** A unit's objective. It has none if there is no war that it could march to. */
  public Optional<Aim> of(Unit unit) {
    return Optional.ofNullable(aims.get(unit));
  }

  /** Draws each objective, with an arrow from the middle of the units that are sent there. */
  public void draw(Sketch sketch) {
    for (Goal goal : goals) {
      if (!goal.origins.isEmpty()) {
        sketch.shade(goal.offensive ? TO_TAKE : TO_HOLD, goal.place.hex());
        int from = goal.origins.get(goal.origins.size() / 2);
        if (council.map().distance(from, goal.place.hex()) <= 2 * WITHIN_REACH) {
          sketch.arrow(from, goal.place.hex(), goal.offensive);
        }
      }
    }
  }

  /** The units that have no objective because they gather for a war to come. */
  public Staging staging() {
    return staging;
  }

  /** What clearing a hex is worth to the doctrine's offensives. */
  public double offensive(int hex) {
    return offensive.price(hex);
  }

  /** The errand that a unit has in place of the objective that draws it most. */
  public Optional<Errand> errand(Unit unit) {
    return Optional.ofNullable(aims.containsKey(unit) ? errands.errands().get(unit) : null);
  }

  /** Whether a unit has an objective, and is not waiting behind the line. */
  public boolean isActive(Unit unit) {
    Errand errand = errands.errands().get(unit);
    return aims.containsKey(unit)
        && (errand == null
            || council.map().distance(unit.hex(), errand.place().hex()) > errand.purpose().slack()
            || enemyDistance(unit.hex()) <= ALERT);
  }

  /** How badly one more unit is wanted in a hex, by the objectives that are short of them. */
  public double want(int hex) {
    double drive = drive(hex);
    double ease =
        errands.ease().entrySet().stream()
            .min(Comparator.comparingInt(front -> council.map().distance(hex, front.getKey())))
            .map(Map.Entry::getValue)
            .orElse(1.0);
    return goals.stream().mapToDouble(goal -> goal.draw(hex, drive)).max().orElse(0)
        / (ease * ease);
  }

  /**
   * How hard to press on: not at all a fifth below the doctrine's superiority, fully a fifth above.
   */
  public double drive(int hex) {
    return Math.max(LEAST_DRIVE, Math.min(1, 2.5 * (balance(hex) / superiority - 0.8)));
  }

  /**
   * How seriously to take an enemy advance on a hex: wholly, unless we are the stronger there and
   * it is not home.
   */
  double alarm(int hex) {
    boolean home = council.isHomeOf(council.power(), hex);
    double least =
        home && council.board().isFriendlyHex(hex, council.power()) ? HOME_ALARM : LEAST_ALARM;
    return Math.max(least, Math.min(1, 1.5 - 0.6 * balance(hex) / superiority));
  }

  /** Our strength over the enemy's around a hex. */
  public double balance(int hex) {
    return balances.computeIfAbsent(
        hex, key -> (1 + friends.around(hex, REMOTE)) / (1 + enemies.around(hex, REMOTE)));
  }

  /** The same over the whole theatre, which tells who can better afford to trade losses. */
  double theatreBalance(int hex) {
    return theatres.computeIfAbsent(
        hex, key -> (1 + friends.within(hex, THEATRE)) / (1 + enemies.within(hex, THEATRE)));
  }

  /** How far our strength near a hex exceeds what the line has room for, from 0 to 1. */
  double glut(int hex) {
    return gluts.computeIfAbsent(
        hex, key -> Math.max(0, Math.min(1, friends.within(hex, RANKS) / FULL_LINE - 1)));
  }

  /** The hexes between a hex and the nearest enemy land unit, as the crow flies. */
  public int enemyDistance(int hex) {
    return enemies.nearest(hex);
  }
}
