package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.salient.model.Location;
import org.salient.model.Unit;
import org.salient.model.land.Stacking;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/**
 * Picks the invasions to carry out. One that has the troops, ships and cover sails; one that lacks
 * them gets a base in which they gather. Both go into the notes, so that the choice lasts.
 */
final class Invasions {
  /** The objectives that are looked at closely. */
  private static final int SHORT_LIST = 14;

  private static final double WORTHWHILE = 2.5;

  /** What an operation in hand is multiplied by, and after how many turns it is given up. */
  private static final double RESOLVE = 1.5;

  private static final int PATIENCE = 3;

  /** The least chance of commanding the sea with which troops sail. */
  private static final double COMMAND = 0.45;

  /** The share of a landing force that is lost where the enemy commands the sea. */
  private static final double SUNK = 0.4;

  /** The share of its worth at its post that a unit takes with it. */
  private static final double ABSENCE = 0.6;

  /** The chance that weather in which nobody can land clears in time. */
  private static final double CLEARS = 0.5;

  /** The most invasions for which troops gather at one time. */
  private static final int GATHERING = 2;

  /** The most sea areas between a base and the beach. */
  private static final int FROM_BASE = 2;

  /** Troops within this many hexes of a beach can follow a landing within the turn. */
  private static final int ACROSS_THE_WATER = 16;

  private final Admiralty admiralty;
  private final Council council;
  private final Fleet fleet;
  private final Objectives objectives;
  private final List<Operation> before;
  private final List<Operation> planned = new ArrayList<>();
  private final List<Voyage> voyages = new ArrayList<>();
  private final Map<Unit, Double> missed = new LinkedHashMap<>();

  Invasions(Admiralty admiralty) {
    this.admiralty = admiralty;
    council = admiralty.council();
    fleet = admiralty.fleet();
    objectives = new Objectives(admiralty);
    before = Operation.read(council);
  }

  List<Voyage> plan() {
    List<Unit> units = admiralty.board().onMap(council.power());
    if (units.stream().anyMatch(unit -> unit.has(Ships.TRANSPORT))) {
      units.stream()
          .filter(unit -> Ratings.isAssaultTroop(unit) && !unit.isMinor() && isAtTheSea(unit))
          .forEach(
              it -> missed.put(it, it.hex() < 0 ? 0 : admiralty.postings().need(it, it.hex())));
    }
    if (!missed.isEmpty()) {
      List<Prospect> prospects = shortList();
      prospects.forEach(this::launch);
      prospects.forEach(this::prepare);
    }
    Operation.write(council, planned);
    admiralty.postings().prepareFor(planned);
    return voyages;
  }

  private boolean isAtTheSea(Unit unit) {
    return unit.hex() < 0 || !council.map().seaAreas(unit.hex()).isEmpty();
  }

  /** An objective that our best troops could take, and the strength that it calls for. */
  private record Prospect(
      Objectives.Objective objective, Objectives.Defence defence, double punch, double promise) {}

  private List<Prospect> shortList() {
    List<Unit> best = new ArrayList<>();
    for (Unit unit : troops(Double.MAX_VALUE)) {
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
      Objectives.Defence defence = objectives.defence(objective.beach(), best.get(0));
      for (int punch = 2; punch <= Math.ceil(most); punch++) {
        if (defence.chance(2.0 * punch, 2, 1) >= admiralty.get(SeaDials.CHANCE)) {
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
    double command =
        council.map().seaAreas(objective.beach()).stream()
            .mapToDouble(
                area ->
                    Ratings.share(
                        1 + chart.friendsAtHand(area) + chart.ourReserve(area).might,
                        chart.opposition(area)))
            .max()
            .orElse(0);
    double resolve =
        inHand(objective)
            .map(it -> council.state().turn() - it.since() < PATIENCE ? RESOLVE : 1 / RESOLVE)
            .orElse(1.0);
    return resolve * (0.3 + command) * objective.worth() / (punch + 10);
  }

  private Optional<Operation> inHand(Objectives.Objective objective) {
    return before.stream().filter(it -> it.beach() == objective.beach()).findFirst();
  }

  /** The troops that are less use where they are than this, the best to take first. */
  private List<Unit> troops(double worth) {
    return missed.entrySet().stream()
        .filter(entry -> entry.getValue() < worth && !fleet.isBooked(entry.getKey()))
        .sorted(
            Comparator.<Map.Entry<Unit, Double>, Boolean>comparing(it -> it.getKey().hex() >= 0)
                .thenComparingDouble(it -> it.getValue() / 10 - Ratings.punch(it.getKey())))
        .map(Map.Entry::getKey)
        .toList();
  }

  private boolean isOpen(Objectives.Objective objective) {
    Coasts coasts = Coasts.of(council.state());
    return planned.size() < admiralty.get(SeaDials.INVASIONS)
        && planned.stream().noneMatch(it -> coasts.within(it.target(), objective.place().hex(), 1));
  }

  private void launch(Prospect prospect) {
    Objectives.Objective objective = prospect.objective();
    if (!isOpen(objective) || !hasFollowUp(objective)) {
      return;
    }
    List<Unit> troops = troops(objective.worth()).stream().filter(it -> !it.isSpent()).toList();
    council.desk().spend(10L * troops.size());
    council.map().seaAreas(objective.beach()).stream()
        .map(area -> new LandingForce(admiralty, area, prospect.defence(), troops))
        .filter(force -> force.chance() >= admiralty.get(SeaDials.CHANCE))
        .min(
            Comparator.comparingDouble(LandingForce::hostages)
                .thenComparingDouble(it -> admiralty.chart().opposition(it.area())))
        .ifPresent(force -> launch(prospect, force));
  }

  /** Whether enough troops, ours and our allies', wait across the water to hold the beachhead. */
  private boolean hasFollowUp(Objectives.Objective objective) {
    IntPredicate near = hex -> council.map().distance(hex, objective.beach()) <= ACROSS_THE_WATER;
    double afloat =
        admiralty.council().map().seaAreas(objective.beach()).stream()
            .mapToDouble(area -> admiralty.chart().ours(area).troops)
            .sum();
    return objective.resistance() == 0
        || admiralty.postings().unengaged(near) + afloat >= objective.resistance();
  }

  /** The voyage with more landings on either hand, under the same cover. */
  private Voyage widened(Voyage voyage, Objectives.Objective objective, SeaArea area) {
    Voyage whole = voyage;
    for (Objectives.Objective flank : objectives.flanks(objective)) {
      List<Unit> troops = troops(objective.worth()).stream().filter(it -> !it.isSpent()).toList();
      if (!troops.isEmpty() && council.map().seaAreas(flank.beach()).contains(area)) {
        LandingForce force =
            new LandingForce(
                admiralty, area, objectives.defence(flank.beach(), troops.get(0)), troops);
        if (force.chance() >= admiralty.get(SeaDials.CHANCE)) {
          whole = whole.with(force.sail(List.of(), flank.place().name(), flank.worth() / 2));
        }
      }
    }
    return whole;
  }

  private void launch(Prospect prospect, LandingForce force) {
    Objectives.Objective objective = prospect.objective();
    double chance = force.chance();
    double prize =
        chance * (objective.worth() + Worth.of(council.enemiesAt(objective.beach())))
            - (1 - chance) * Worth.of(force.troops())
            - ABSENCE
                * force.troops().stream().mapToDouble(it -> missed.getOrDefault(it, 0.0)).sum();
    double hostages = force.hostages();
    if (hostages == 0) {
      fleet.book(force.troops());
      admiralty.interests().add(force.area(), prize / 2, "covers a landing");
      planned.add(operation(prospect, HexGrid.NONE));
      return;
    }
    boolean contested = admiralty.chart().opposition(force.area()) > 0;
    TaskForces.Force cover =
        new TaskForces(admiralty).best(force.area(), contested ? prize + SUNK * hostages : 0);
    double danger = 1 - cover.command() + force.peril();
    double gain =
        prize * (1 - danger / 2) - admiralty.get(SeaDials.CAUTION) * SUNK * danger * hostages;
    boolean weather =
        Sealift.of(council.state())
            .beaches(council.power(), force.area())
            .contains(objective.beach());
    if (cover.command() >= COMMAND && gain >= WORTHWHILE) {
      Voyage voyage =
          force.sail(cover.ships(), objective.place().name(), weather ? gain : CLEARS * gain);
      voyages.add(objective.resistance() > 0 ? widened(voyage, objective, force.area()) : voyage);
      planned.add(operation(prospect, HexGrid.NONE));
    }
  }

  private void prepare(Prospect prospect) {
    long gathering = planned.stream().filter(Operation::isGathering).count();
    Objectives.Objective objective = prospect.objective();
    double spare =
        troops(objective.worth() / 2).stream().limit(3).mapToDouble(Ratings::punch).sum();
    if (isOpen(objective)
        && gathering < Math.min(GATHERING, admiralty.get(SeaDials.INVASIONS) / 2)
        && spare >= prospect.punch()) {
      base(objective)
          .ifPresent(
              base -> {
                planned.add(operation(prospect, base));
                council.map().seaAreas(objective.beach()).stream()
                    .min(
                        Comparator.comparingInt(
                            it -> admiralty.chart().steps(Location.at(base), it)))
                    .ifPresent(area -> admiralty.interests().foresee(area, objective.worth()));
              });
    }
  }

  private Optional<Integer> base(Objectives.Objective objective) {
    int former = inHand(objective).map(Operation::base).orElse(HexGrid.NONE);
    List<SeaArea> shores = council.map().seaAreas(objective.beach());
    return shores.stream()
        .flatMap(area -> Stream.concat(Stream.of(area), area.neighbours().stream()))
        .flatMap(area -> area.ports().stream())
        .distinct()
        .filter(port -> admiralty.postings().isOurs(port.hex()))
        .filter(port -> planned.stream().noneMatch(it -> it.base() == port.hex()))
        .filter(port -> admiralty.chart().steps(port.hex(), objective.beach()) <= FROM_BASE)
        .max(Comparator.comparingDouble(port -> fitness(port, objective, port.hex() == former)))
        .map(Place::hex);
  }

  private double fitness(Place port, Objectives.Objective objective, boolean former) {
    double fitness = (former ? 4 : 0) + (port.isMajorPort() ? 3 : 0);
    for (Unit unit : admiralty.board().unitsAt(port.hex())) {
      boolean ours = unit.power().equals(council.power());
      if (unit.isLand()) {
        fitness += ours && Ratings.isAssaultTroop(unit) ? Ratings.punch(unit) - 2 : -4;
      } else if (ours && unit.has(Ships.TRANSPORT)) {
        fitness++;
      }
    }
    return fitness
        - 2 * admiralty.chart().steps(port.hex(), objective.beach())
        - admiralty.postings().enemyNear(port.hex(), 3);
  }

  private Operation operation(Prospect prospect, int base) {
    Objectives.Objective objective = prospect.objective();
    int since = inHand(objective).map(Operation::since).orElse(council.state().turn());
    return new Operation(
        objective.place().hex(),
        objective.beach(),
        base,
        prospect.punch(),
        objective.resistance(),
        objective.worth(),
        since);
  }
}
