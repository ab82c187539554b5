package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.model.Unit;
import org.salient.model.land.Stacking;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;

/** The invasions that a power's troops could bring off, in the order of their promise. */
final class Prospects {
  static final double WORTHWHILE = 2.5;

  /** The objectives that are looked at closely. */
  private static final int SHORT_LIST = 14;

  /** What an operation in hand is multiplied by, and after how many turns it is given up. */
  private static final double RESOLVE = 2;

  private static final int PATIENCE = 4;
  private static final int GREAT_PATIENCE = 9;

  /** The most sea areas between a base and the beach. */
  private static final int FROM_BASE = 2;

  /** The strength that can gather for each port around a base. */
  private static final double QUARTERS = 20;

  private final Admiralty admiralty;
  private final Council council;
  private final Objectives objectives;
  private final List<Operation> before;

  /** An objective that our best troops could take, and the strength that it calls for. */
  record Prospect(Objectives.Objective objective, Defence defence, double punch, double promise) {}

  Prospects(Admiralty admiralty, Objectives objectives, List<Operation> before) {
    this.admiralty = admiralty;
    this.objectives = objectives;
    this.before = before;
    council = admiralty.council();
  }

  /** The operations in hand. */
  List<Prospect> inHand(Unit invader) {
    return before.stream()
        .map(
            it ->
                new Prospect(
                    objectives.of(it), objectives.defence(it.beach(), invader), it.punch(), 0))
        .toList();
  }

  /**
   * The best of all in reach.
   *
   * @param troops the assault troops, the best first
   */
  List<Prospect> shortList(List<Unit> troops) {
    List<Unit> best = new ArrayList<>();
    for (Unit unit : troops) {
      best.add(unit);
      if (!Stacking.of(council.state()).fit(best)) {
        best.remove(unit);
      }
    }
    double most = best.stream().mapToDouble(Ratings::punch).sum();
    List<Prospect> prospects = new ArrayList<>();
    for (Objectives.Objective objective : objectives.inReach()) {
      if (objective.worth() < WORTHWHILE || prospects.size() >= 3 * SHORT_LIST) {
        break;
      }
      Defence defence = objectives.defence(objective.beach(), best.get(0));
      for (int punch = 2; punch <= Math.ceil(most); punch++) {
        double needed =
            punch < most ? admiralty.get(SeaDials.CHANCE) : objective.chanceNeeded(admiralty);
        if (defence.later().chance(2.0 * punch + Math.min(punch, defence.bombers()), 2, 1)
            >= needed) {
          prospects.add(new Prospect(objective, defence, punch, promise(objective, punch)));
          break;
        }
      }
    }
    prospects.sort(Comparator.comparingDouble(Prospect::promise).reversed());
    return prospects.subList(0, Math.min(SHORT_LIST, prospects.size()));
  }

  private double promise(Objectives.Objective objective, double punch) {
    Chart chart = admiralty.chart();
    double command = 0;
    for (SeaArea area : council.map().seaAreas(objective.beach())) {
      double ours = 1 + chart.friendsAtHand(area) + chart.ourReserve(area).might;
      command = Math.max(command, Ratings.share(ours, chart.opposition(area)));
    }
    double resolve =
        former(objective)
            .map(
                it ->
                    council.state().turn() - it.since()
                        < (it.isGreat() ? GREAT_PATIENCE : PATIENCE))
            .map(patient -> patient ? RESOLVE : 1 / RESOLVE)
            .orElse(1.0);
    return resolve * (0.5 + command) * readiness(objective) * objective.worth() / (punch + 10);
  }

  /**
   * A second front is opened where the army for it is soonest ready. Allies cannot read each
   * other's plans, but this makes each prefer a coast that the other's troops face.
   */
  private double readiness(Objectives.Objective objective) {
    double army = objective.army();
    double ease = 2 * Operation.GREAT / (Operation.GREAT + army);
    return army < Operation.GREAT
        ? 1
        : ease * (1 + Math.min(1, objectives.atHand(objective.beach()) / army));
  }

  private Optional<Operation> former(Objectives.Objective objective) {
    return before.stream().filter(it -> it.target() == objective.place().hex()).findFirst();
  }

  /** The best port to gather in, of those that no other operation has. */
  Optional<Integer> base(Objectives.Objective objective, List<Operation> others) {
    int former = former(objective).map(Operation::base).orElse(HexGrid.NONE);
    return council.map().seaAreas(objective.beach()).stream()
        .flatMap(area -> Stream.concat(Stream.of(area), area.neighbours().stream()))
        .flatMap(area -> area.ports().stream())
        .distinct()
        .filter(port -> admiralty.postings().isOurs(port.hex()))
        .filter(port -> others.stream().noneMatch(it -> it.base() == port.hex()))
        .filter(port -> admiralty.chart().steps(port.hex(), objective.beach()) <= FROM_BASE)
        .filter(port -> objective.army() <= QUARTERS || quarters(port) >= objective.army())
        .map(
            port ->
                Map.entry(port.hex(), fitness(port, objective) + (port.hex() == former ? 6 : 0)))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private double quarters(Place base) {
    return QUARTERS
        * Coasts.of(council.state()).hinterland(base.hex()).stream()
            .filter(it -> it.isPort() && admiralty.postings().isOurs(it.hex()))
            .count();
  }

  private double fitness(Place port, Objectives.Objective objective) {
    double fitness = port.isMajorPort() ? 3 : 0;
    for (Unit unit : admiralty.board().unitsAt(port.hex())) {
      boolean ours = unit.power().equals(council.power());
      if (unit.isLand()) {
        fitness += ours && Ratings.isAssaultTroop(unit) ? Ratings.punch(unit) - 2 : -4;
      } else if (ours && unit.has(Ships.TRANSPORT)) {
        fitness++;
      }
    }
    if (objective.army() > 0) {
      fitness +=
          Math.min(
                  objective.army(),
                  admiralty
                      .postings()
                      .camps()
                      .around(port.hex(), objective.army() >= Operation.GREAT))
              / 4;
    }
    return fitness
        - 3 * admiralty.chart().steps(port.hex(), objective.beach())
        - admiralty.postings().enemies().near(port.hex(), 3);
  }

  Operation operation(Prospect prospect, int base, boolean ready) {
    Objectives.Objective objective = prospect.objective();
    return new Operation(
        objective.place().hex(),
        objective.beach(),
        base,
        ready,
        prospect.punch(),
        objective.army(),
        objective.worth(),
        former(objective).map(Operation::since).orElse(council.state().turn()));
  }
}
