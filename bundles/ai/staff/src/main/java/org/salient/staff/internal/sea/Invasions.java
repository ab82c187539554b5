package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.salient.model.Unit;
import org.salient.model.map.HexGrid;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/**
 * Carries out invasions. Once in a turn it picks them afresh. One that has the troops, ships and
 * cover sails; one that lacks them gathers at its base. Both go into the notes, so that the choice
 * lasts.
 */
final class Invasions {
  /** The least chance of commanding the sea with which troops sail. */
  private static final double COMMAND = 0.55;

  /** The share of a landing force that is lost where the enemy commands the sea. */
  static final double SUNK = 0.4;

  /** The share of its worth at its post that a unit takes with it. */
  private static final double ABSENCE = 0.6;

  /** What that worth is multiplied by on a main front, where a campaign is under way. */
  private static final double COMMITTED = 2;

  /** The chance that weather in which nobody can land clears in time. */
  private static final double CLEARS = 0.5;

  /** The share of an army that must land at once, and the strength that is always enough. */
  private static final double FIRST_WAVE = 0.6;

  private static final double GREAT_WAVE = 22;

  /** The share of an army that must be at hand. The rest can come in a later turn. */
  private static final double ENOUGH = 0.75;

  /** The first wave grows until it has this many times the strength of the army that is needed. */
  private static final double AMPLE = 1.4;

  /** A place of less worth than this is not worth a combined action. */
  private static final double COUP = 15;

  private final Admiralty admiralty;
  private final Council council;
  private final Fleet fleet;
  private final Objectives objectives;
  private final List<Operation> before;
  private final Prospects prospects;
  private final List<Operation> planned = new ArrayList<>();
  private final List<Voyage> voyages = new ArrayList<>();
  private final Map<Unit, Double> missed = new LinkedHashMap<>();

  Invasions(Admiralty admiralty) {
    this.admiralty = admiralty;
    council = admiralty.council();
    fleet = admiralty.fleet();
    objectives = new Objectives(admiralty);
    before = Operation.read(council);
    prospects = new Prospects(admiralty, objectives, before);
  }

  /**
   * The voyages of the invasions that can sail.
   *
   * @param hold whether they are only to gather, since the war is not wanted yet
   * @param swiftMoves the naval moves of an action in which troops can also land, or 0
   */
  List<Voyage> plan(boolean hold, int swiftMoves) {
    boolean review = Operation.openReview(council);
    // A campaign has so few turns that it looks for a chance in each impulse.
    boolean afresh = review || Coasts.of(council.state()).isCampaign();
    if (!review && ((before.isEmpty() && !afresh) || fleet.lifters().isEmpty())) {
      return voyages;
    }
    findTroops();
    if (!missed.isEmpty() && admiralty.get(SeaDials.INVASIONS) > 0) {
      List<Unit> best = troops(it -> true);
      List<Prospects.Prospect> list =
          afresh ? prospects.shortList(best) : prospects.inHand(best.get(0));
      if (swiftMoves > 0 && before.stream().noneMatch(Operation::isGreat)) {
        seize(list, swiftMoves);
      }
      if (!hold) {
        list.forEach(this::launch);
      }
      if (review) {
        list.forEach(this::prepare);
      }
    }
    if (!review) {
      before.stream()
          .filter(it -> isNew(it.target()))
          .map(it -> isAfloat(it) ? it : it.again())
          .forEach(planned::add);
    }
    Operation.write(council, planned);
    admiralty.postings().prepareFor(planned);
    return voyages;
  }

  private boolean isAfloat(Operation operation) {
    return council.map().seaAreas(operation.beach()).stream()
        .anyMatch(area -> admiralty.chart().ours(area).troops > 0);
  }

  private void findTroops() {
    List<Unit> units = admiralty.board().onMap(council.power());
    if (units.stream().anyMatch(unit -> unit.has(Ships.TRANSPORT))) {
      units.stream()
          .filter(unit -> Ratings.isAssaultTroop(unit) && !unit.isMinor() && isAtTheSea(unit))
          .forEach(it -> missed.put(it, it.hex() < 0 ? 0 : need(it)));
    }
  }

  private double need(Unit unit) {
    Postings postings = admiralty.postings();
    boolean fighting =
        postings.theatres().isMainFront(unit.hex())
            && postings.enemies().near(unit.hex(), Coasts.HINTERLAND) > 0;
    return postings.need(unit, unit.hex()) * (fighting ? COMMITTED : 1);
  }

  private boolean isAtTheSea(Unit unit) {
    return unit.hex() < 0 || !council.map().seaAreas(unit.hex()).isEmpty();
  }

  /** The assault troops without orders that pass a test, the best to take first. */
  private List<Unit> troops(Predicate<Unit> test) {
    return missed.keySet().stream()
        .filter(unit -> !fleet.isBooked(unit) && test.test(unit))
        .sorted(
            Comparator.<Unit, Boolean>comparing(it -> it.hex() >= 0)
                .thenComparingDouble(it -> missed(it) / 10 - Ratings.punch(it)))
        .toList();
  }

  private double missed(Unit unit) {
    return missed.getOrDefault(unit, 0.0);
  }

  private boolean isNew(int target) {
    Coasts coasts = Coasts.of(council.state());
    return planned.stream()
        .noneMatch(it -> coasts.within(it.target(), target, it.isGreat() ? 4 : 1));
  }

  /** The troops that would be missed less than an objective is worth. */
  private List<Unit> troopsFor(Objectives.Objective objective) {
    Camps camps = admiralty.postings().camps();
    int target = objective.place().hex();
    List<Unit> troops =
        troops(
            it ->
                !it.isSpent() && Math.max(missed(it), camps.claim(it, target)) < objective.worth());
    council.desk().spend(10L * troops.size());
    return troops;
  }

  private void seize(List<Prospects.Prospect> list, int moves) {
    list.stream()
        .filter(it -> it.objective().army() == 0 && it.objective().worth() >= COUP)
        .flatMap(prospect -> coups(prospect, moves))
        .filter(coup -> coup.gain() >= Prospects.WORTHWHILE && coup.needsShips())
        .max(Comparator.comparingDouble(Coup::gain))
        .ifPresent(
            coup -> {
              voyages.add(coup.sail());
              adopt(coup.prospect());
            });
  }

  private Stream<Coup> coups(Prospects.Prospect prospect, int moves) {
    Objectives.Objective objective = prospect.objective();
    List<Unit> troops = troopsFor(objective);
    return council.map().seaAreas(objective.beach()).stream()
        .filter(area -> admiralty.canLand(objective.beach(), area))
        .flatMap(area -> Coup.forces(admiralty, objective.beach(), area, troops, moves))
        .filter(force -> force.storm(prospect.defence(), objective.chanceNeeded(admiralty), false))
        .map(force -> Coup.of(admiralty, prospect, force, prize(objective, force)));
  }

  private void launch(Prospects.Prospect prospect) {
    Objectives.Objective objective = prospect.objective();
    int target = objective.place().hex();
    if (planned.size() >= admiralty.get(SeaDials.INVASIONS) || !isNew(target)) {
      return;
    }
    List<Unit> troops = troopsFor(objective);
    council.map().seaAreas(objective.beach()).stream()
        .flatMap(area -> force(prospect, area, troops).stream())
        .min(
            Comparator.<LandingForce>comparingDouble(
                    it -> objective.army() > 0 ? -it.strength() : it.hostages())
                .thenComparingDouble(it -> admiralty.chart().opposition(it.area())))
        .ifPresent(force -> launch(prospect, force));
  }

  /** The force that could come from one area, if it is enough to get ashore and to stay there. */
  private Optional<LandingForce> force(
      Prospects.Prospect prospect, SeaArea area, List<Unit> troops) {
    Objectives.Objective objective = prospect.objective();
    double army = objective.army();
    double wave = Math.min(GREAT_WAVE, FIRST_WAVE * army);
    if (army >= Operation.GREAT && !admiralty.canLand(objective.beach(), area)) {
      return Optional.empty();
    }
    LandingForce force = new LandingForce(admiralty, Squadrons.all(fleet, area), troops);
    double needed = objective.chanceNeeded(admiralty);
    // An army that cannot storm the beach in the middle may still land on either hand.
    if (force.mostStrength() < wave
        || (!force.storm(prospect.defence().later(), needed, army > 0) && army == 0)) {
      return Optional.empty();
    }
    for (Objectives.Objective flank : objectives.flanks(objective)) {
      if (force.strength() < AMPLE * army
          && force.hasMore()
          && council.map().seaAreas(flank.beach()).contains(area)) {
        force.storm(
            objectives.defence(flank.beach(), troops.get(0)).later(),
            flank.chanceNeeded(admiralty),
            true);
      }
    }
    return force.strength() >= wave
            && Math.max(force.strength(), objectives.atHand(objective.beach())) >= ENOUGH * army
        ? Optional.of(force)
        : Optional.empty();
  }

  /** What a landing is expected to gain, if the sea is safe. */
  private double prize(Objectives.Objective objective, LandingForce force) {
    double chance = force.chance();
    // Each further beach is a part of the same prize, and makes it surer.
    double breadth = Math.sqrt(force.beaches());
    return chance * (breadth * objective.worth() + Worth.of(council.enemiesAt(objective.beach())))
        - (1 - chance) * Worth.of(force.troops()) / breadth
        - ABSENCE * force.troops().stream().mapToDouble(this::missed).sum() / breadth;
  }

  private void launch(Prospects.Prospect prospect, LandingForce force) {
    Objectives.Objective objective = prospect.objective();
    double prize = prize(objective, force);
    double hostages = force.hostages();
    if (hostages == 0) {
      fleet.book(force.troops());
      admiralty.interests().add(force.area(), prize / 2, "covers a landing");
      adopt(prospect);
      return;
    }
    boolean contested = admiralty.chart().opposition(force.area()) > 0;
    TaskForces.Force cover =
        new TaskForces(admiralty).best(force.area(), contested ? prize + SUNK * hostages : 0);
    double danger = 1 - cover.command() + force.peril();
    double gain =
        prize * (1 - danger / 2) - admiralty.get(SeaDials.CAUTION) * SUNK * danger * hostages;
    if (cover.command() >= COMMAND && gain >= Prospects.WORTHWHILE) {
      if (objective.army() >= Operation.GREAT) {
        force.bring(admiralty.postings().unengaged());
      }
      double expected = admiralty.canLand(objective.beach(), force.area()) ? gain : CLEARS * gain;
      voyages.add(force.sail(cover.ships(), objective.place().name(), expected));
      adopt(prospect);
    }
  }

  /** It has a base even so, for the turn may end before the troops are ashore. */
  private void adopt(Prospects.Prospect prospect) {
    int base = prospects.base(prospect.objective(), planned).orElse(HexGrid.NONE);
    planned.add(prospects.operation(prospect, base, true));
  }

  private void prepare(Prospects.Prospect prospect) {
    Objectives.Objective objective = prospect.objective();
    double most = admiralty.get(SeaDials.INVASIONS);
    long gathering = planned.stream().filter(Operation::isGathering).count();
    if ((planned.size() >= most && gathering >= most / 2)
        || !isNew(objective.place().hex())
        || (objective.army() >= Operation.GREAT && planned.stream().anyMatch(Operation::isGreat))) {
      return;
    }
    List<Unit> spare = troops(it -> missed(it) < objective.worth() / 2 && Ratings.punch(it) > 1);
    double punch = spare.stream().limit(3).mapToDouble(Ratings::punch).sum();
    if (punch >= prospect.punch() && spare.size() >= 2 * (gathering + 1)) {
      prospects
          .base(objective, planned)
          .ifPresent(base -> planned.add(prospects.operation(prospect, base, false)));
    }
  }
}
