package org.salient.staff.internal.front;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.salient.model.Unit;
import org.salient.model.map.Place;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Errands;
import org.salient.staff.internal.kit.Errands.Errand;
import org.salient.staff.internal.kit.Errands.Purpose;
import org.salient.staff.internal.kit.Guards;
import org.salient.staff.internal.kit.Ways;
import org.salient.staff.internal.politics.Staging;

/**
 * Shares the army between its fronts, once in an impulse. Each is to be as well off as the others,
 * for the enemy that it faces and for what is at stake there.
 */
public final class Allocation {
  /**
   * Below this ratio of strength a front draws on others; below the next, on those with a crowd.
   */
  private static final double SAFE = 1.2;

  private static final double OVERWHELMING = 3;

  /** For a front below this ratio of strength, the others thin even their lines. */
  private static final double BROKEN = 0.4;

  /** A journey of so many hexes doubles what a transfer must gain. */
  private static final double LONG_JOURNEY = 60;

  /** A unit has joined a front once it is this near to the enemy there. */
  private static final int ARRIVED = 4;

  /** A unit that has not arrived after so many turns is thought about afresh. */
  private static final int PATIENCE = 2;

  /** The most units that are under way at a time, as the trains can carry no more. */
  private static final int UNDER_WAY = 14;

  private static final double MOST_EASE = 3;

  private final Council council;
  private final Forces enemies;
  private final Stretches stretches;
  private final Errands orders =
      new Errands(new LinkedHashMap<>(), new HashSet<>(), new LinkedHashMap<>());

  /** The units that may be sent away, with their distances from the enemy. */
  private final Map<Unit, Integer> free = new LinkedHashMap<>();

  private final Map<Stretch, Ways> ways = new HashMap<>();

  private Allocation(Council council) {
    this.council = council;
    List<Unit> troops =
        council.board().onMap().stream()
            .filter(it -> it.isLand() && it.hex() >= 0 && council.isEnemy(it))
            .toList();
    enemies = new Forces(council.map(), troops);
    stretches = new Stretches(council, troops);
    Set<Unit> guards = Guards.of(council).keySet();
    for (Unit unit : council.army()) {
      int gap = enemies.nearest(unit.hex());
      if ((gap > 1 || isSecond(unit)) && unit.move() > 0 && !guards.contains(unit)) {
        free.put(unit, gap);
      }
    }
  }

  /** Whether a hex would still be held without a unit, by one that cannot say the same. */
  private boolean isSecond(Unit unit) {
    return council.board().unitsAt(unit.hex()).stream()
        .filter(it -> it.isLand() && !it.isDivision() && !Worth.isHq(it))
        .max(Comparator.comparingInt(Unit::strength))
        .filter(it -> !it.equals(unit))
        .isPresent();
  }

  public static void review(Council council) {
    Allocation allocation = new Allocation(council);
    Reserves reserves = new Reserves(council, allocation.stretches, allocation.enemies);
    allocation.carryOn(Errands.of(council));
    reserves.guard(allocation.free.keySet(), allocation.orders.errands());
    allocation.transfer();
    reserves.rest(allocation.free.keySet(), allocation.orders.errands());
    allocation.keep();
    allocation.rank();
    allocation.orders.file(council);
  }

  /** A unit that is under way is not turned round for a small change. */
  private void carryOn(Errands before) {
    before
        .errands()
        .forEach(
            (unit, errand) -> {
              Optional<Stretch> goal = stretches.behind(errand.place().hex());
              int gap = council.map().distance(unit.hex(), errand.place().hex());
              if (before.isReinforcing(unit)
                  && free.containsKey(unit)
                  && goal.isPresent()
                  && council.state().turn() - errand.turn() < PATIENCE
                  && gap > ARRIVED
                  && !(goal.equals(stretches.behind(unit.hex())) && gap(unit) <= ARRIVED)) {
                send(unit, goal.get(), errand);
              }
            });
  }

  private int gap(Unit unit) {
    return free.getOrDefault(unit, 0);
  }

  private void send(Unit unit, Stretch goal, Errand errand) {
    stretches.behind(unit.hex()).ifPresent(from -> from.count(unit, -1));
    goal.count(unit, 1);
    free.remove(unit);
    orders.errands().put(unit, errand);
  }

  private void transfer() {
    List<Stretch> open = new ArrayList<>(stretches.all());
    open.removeIf(it -> it.chief().isEmpty());
    long underWay = orders.errands().keySet().stream().filter(orders::isReinforcing).count();
    while (!open.isEmpty() && underWay < UNDER_WAY) {
      Stretch goal = Collections.min(open, Comparator.comparingDouble(it -> it.ease(0)));
      Optional<Unit> unit = goal.room() > 0 ? reinforcement(goal) : Optional.empty();
      if (unit.isPresent()) {
        Place place = goal.chief().orElseThrow();
        send(unit.get(), goal, new Errand(Purpose.REINFORCE, place, council.state().turn()));
        underWay++;
      } else {
        open.remove(goal);
      }
    }
  }

  /** Of the units that can be spared, the nearest and the furthest from the enemy, HQs first. */
  private Optional<Unit> reinforcement(Stretch goal) {
    int place = goal.chief().orElseThrow().hex();
    Overland straight = Overland.from(council.state(), place);
    return free.keySet().stream()
        .filter(unit -> mayGo(unit, goal, straight.to(unit.hex())))
        .filter(unit -> mayGo(unit, goal, journey(unit, goal)))
        .min(
            Comparator.comparing((Unit unit) -> !Worth.isHq(unit))
                .thenComparingInt(unit -> journey(unit, goal) - 2 * Math.min(ARRIVED, gap(unit))));
  }

  private int journey(Unit unit, Stretch goal) {
    return ways.computeIfAbsent(
            goal, key -> new Ways(council, List.of(goal.chief().orElseThrow().hex())))
        .to(unit.hex());
  }

  private boolean mayGo(Unit unit, Stretch goal, int journey) {
    if (journey >= Ways.FAR || (journey > Aims.EXPEDITION && Aims.isOverseas(council, unit))) {
      return false;
    }
    Stretch from = stretches.behind(unit.hex()).orElse(null);
    if (goal.equals(from) || (gap(unit) <= 1 && !isBroken(goal))) {
      return false;
    } else if (Worth.isHq(unit)) {
      return lacksHq(goal) && from != null && from.hqs() > 1;
    } else if (from == null) {
      return goal.balance() < council.get(Dials.CONTAINMENT);
    }
    double gain = council.get(Dials.SURPLUS) * (1 + journey / LONG_JOURNEY);
    return from.isCrowded()
        ? goal.balance() < OVERWHELMING
        : goal.balance() < SAFE && from.ease(-unit.strength()) > gain * goal.ease(unit.strength());
  }

  private static boolean isBroken(Stretch stretch) {
    return stretch.balance() < BROKEN && stretch.threat() >= 2 * Stretch.ARMY;
  }

  /** Abroad, troops with no HQ are tied to the few hexes round a capital. */
  private boolean lacksHq(Stretch goal) {
    return goal.hqs() == 0
        && goal.threat() >= Stretch.ARMY
        && !council.isHomeOf(council.power(), goal.chief().orElseThrow().hex());
  }

  /** While the army gathers for another war, each front keeps enough to contain its enemy. */
  private void keep() {
    if (Staging.isMustering(council)) {
      for (Stretch stretch : stretches.all()) {
        double wanted = council.get(Dials.CONTAINMENT) * stretch.threat() - stretch.allies();
        for (Unit unit : stretch.own) {
          if (wanted > 0 && !orders.isReinforcing(unit)) {
            wanted -= unit.strength();
            orders.kept().add(unit);
          }
        }
      }
    }
  }

  /** Tells new units, and those on trains, which of the fronts that they could reach to prefer. */
  private void rank() {
    List<Stretch> fronts = stretches.all().stream().filter(it -> it.chief().isPresent()).toList();
    for (Stretch front : fronts) {
      int hex = front.chief().orElseThrow().hex();
      Overland way = Overland.from(council.state(), hex);
      double worst =
          fronts.stream()
              .filter(it -> it.balance() < SAFE && it.threat() >= Stretch.ARMY)
              .filter(it -> way.to(it.chief().orElseThrow().hex()) < Overland.HORIZON)
              .mapToDouble(it -> it.ease(Stretch.ARMY))
              .min()
              .orElse(Double.MAX_VALUE);
      double ease = front.isCrowded() ? MOST_EASE : front.ease(Stretch.ARMY) / worst;
      orders.ease().put(hex, Math.max(1, Math.min(MOST_EASE, ease)));
    }
  }
}
