package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.ai.Proposal;
import org.salient.model.Unit;
import org.salient.model.land.Stacking;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.front.Worth;

/** The troops, ships and guns that could come at a coast from one sea area in this impulse. */
final class LandingForce {
  /** With this chance of getting ashore no more troops are taken. */
  private static final double AMPLE = 0.9;

  /** From this box up the defender is no stronger for having seen the ships come. */
  private static final int SWIFT = 3;

  private final Admiralty admiralty;
  private final Fleet fleet;
  private final SeaArea area;
  private final Squadrons squadrons;
  private final List<Sealift.Load> loads = new ArrayList<>();
  private final List<Unit> lifters;
  private final List<Unit> waiting;
  private final List<Double> chances = new ArrayList<>();
  private @Nullable List<Unit> gunships;
  private double gunsUsed;

  /**
   * A force that has no beach yet.
   *
   * @param troops the assault troops that can be spared, the best first
   */
  LandingForce(Admiralty admiralty, Squadrons squadrons, List<Unit> troops) {
    this.admiralty = admiralty;
    this.squadrons = squadrons;
    area = squadrons.area();
    fleet = admiralty.fleet();
    lifters = new ArrayList<>(fleet.lifters());
    lifters.removeIf(ship -> squadrons.box(ship) < 1);
    lifters.sort(Comparator.comparingInt(ship -> -box(ship)));
    waiting = new ArrayList<>(troops);
    waiting.removeIf(unit -> shipFor(unit).isEmpty());
  }

  /** The strength of all the troops that some ship could bring. */
  double mostStrength() {
    return waiting.stream().mapToInt(Unit::strength).sum();
  }

  boolean hasMore() {
    return waiting.stream().anyMatch(unit -> shipFor(unit).isPresent());
  }

  /**
   * Adds the strongest troops that have a ship, for one more beach, if their chance is as needed.
   *
   * @param fill whether to take all that the beach holds, and not only enough to get ashore
   */
  boolean storm(Defence defence, double needed, boolean fill) {
    List<Sealift.Load> wave = new ArrayList<>();
    List<Unit> ships = List.copyOf(lifters);
    double chance = 0;
    for (Unit unit : waiting) {
      Optional<Unit> ship = chance < AMPLE || fill ? shipFor(unit) : Optional.empty();
      if (ship.isPresent() && fits(unit, wave)) {
        lifters.remove(ship.get());
        wave.add(new Sealift.Load(ship.get(), unit));
        chance = chance(defence, wave);
      }
    }
    if (chance < needed) {
      lifters.clear();
      lifters.addAll(ships);
      return false;
    }
    gunsUsed += Math.min(punch(wave), gunsLeft());
    wave.forEach(load -> waiting.remove(load.cargo()));
    loads.addAll(wave);
    chances.add(chance);
    return true;
  }

  /** Takes along one of the HQs among some units, to supply the beachhead and ready its troops. */
  void bring(List<Unit> units) {
    units.stream()
        .filter(it -> Worth.isHq(it) && it.has("infantry") && !it.isSpent() && !fleet.isBooked(it))
        .filter(it -> it.power().equals(admiralty.council().power()))
        .flatMap(hq -> shipFor(hq).map(ship -> new Sealift.Load(ship, hq)).stream())
        .findFirst()
        .ifPresent(loads::add);
  }

  private List<Unit> gunships() {
    if (gunships == null) {
      gunships =
          fleet.free(ship -> ship.rating(Ships.BOMBARD) > 0 && guns(ship) > 0).stream()
              .sorted(Comparator.comparingDouble((Unit ship) -> guns(ship)).reversed())
              .toList();
    }
    return gunships;
  }

  private double gunsAtHand() {
    return admiralty.board().unitsAt(area).stream()
        .filter(ship -> ship.power().equals(admiralty.council().power()) && !ship.isSpent())
        .mapToDouble(ship -> squadrons.guns(ship, ship.location().box()))
        .sum();
  }

  private double gunsLeft() {
    return gunsAtHand() + gunships().stream().mapToDouble(this::guns).sum() - gunsUsed;
  }

  private double guns(Unit ship) {
    return squadrons.guns(ship, squadrons.box(ship));
  }

  private int box(Unit ship) {
    int box = ship.hex() < 0 ? ship.location().box() : squadrons.box(ship);
    return box + (ship.has(Ships.AMPHIBIOUS) ? 1 : 0);
  }

  /** The ship that a unit is aboard, one in its port, or one that can take it off the coast. */
  private Optional<Unit> shipFor(Unit unit) {
    if (unit.hex() < 0) {
      return unit.location()
          .carrier()
          .map(admiralty.board()::unit)
          .filter(ship -> ship.location().box() > 0)
          .filter(ship -> admiralty.chart().areaOf(ship).equals(Optional.of(area)));
    }
    boolean offshore = admiralty.board().map().seaAreas(unit.hex()).contains(area);
    return lifters.stream()
        .filter(ship -> (offshore || ship.hex() == unit.hex()) && fleet.takes(ship, List.of(unit)))
        .findFirst();
  }

  private boolean fits(Unit unit, List<Sealift.Load> wave) {
    List<Unit> stack =
        Stream.concat(wave.stream().map(Sealift.Load::cargo), Stream.of(unit)).toList();
    return Stacking.of(admiralty.council().state()).fit(stack);
  }

  List<Unit> troops() {
    return loads.stream().map(Sealift.Load::cargo).toList();
  }

  double strength() {
    return troops().stream().mapToInt(Unit::strength).sum();
  }

  int beaches() {
    return chances.size();
  }

  private static double punch(List<Sealift.Load> wave) {
    return wave.stream().mapToDouble(load -> Ratings.punch(load.cargo())).sum();
  }

  /** The chance of getting ashore on the first beach. */
  double chance() {
    return chances.get(0);
  }

  /** The chance that a wave gets ashore, with the guns that the other beaches leave it. */
  private double chance(Defence defence, List<Sealift.Load> wave) {
    int box = wave.stream().mapToInt(load -> box(load.ship())).min().orElse(SWIFT);
    double attack =
        punch(wave) + Math.min(punch(wave), gunsLeft()) + Math.min(punch(wave), defence.bombers());
    return defence.chance(attack, wave.size(), Math.max(0, SWIFT - box));
  }

  SeaArea area() {
    return area;
  }

  /** The worth of the ships and troops that have yet to sail. */
  double hostages() {
    return toLoad()
        .mapToDouble(it -> Ratings.worth(admiralty.board(), List.of(it.ship(), it.cargo())))
        .sum();
  }

  /** The chance that a transport is caught on its way to the area. */
  double peril() {
    return toLoad()
        .flatMap(load -> fleet.highest(load.ship(), area).stream())
        .mapToDouble(it -> admiralty.chart().peril(it.route().subList(0, it.route().size() - 1), 0))
        .max()
        .orElse(0);
  }

  /** The warships that could come, the heaviest first. */
  List<Unit> warships() {
    return fleet.free(ship -> Ships.isCombatant(ship) && squadrons.box(ship) > 0).stream()
        .sorted(Comparator.comparingDouble(ship -> -Ratings.might(ship)))
        .toList();
  }

  /** The warships, of up to some weight from each port, that can sail with the transports. */
  List<Unit> alongside(double weight) {
    List<Unit> escorts = new ArrayList<>();
    for (List<Unit> convoy : Fleet.byPlace(transports())) {
      Unit transport = convoy.get(0);
      double might = 0;
      for (Unit ship : warships()) {
        if (might < weight
            && ship.hex() == transport.hex()
            && squadrons.box(ship) == squadrons.box(transport)) {
          might += Ratings.might(ship);
          escorts.add(ship);
        }
      }
    }
    return escorts;
  }

  /** The transports that have yet to sail. */
  List<Unit> transports() {
    return toLoad().map(Sealift.Load::ship).toList();
  }

  private Stream<Sealift.Load> toLoad() {
    return loads.stream().filter(load -> load.cargo().hex() >= 0);
  }

  /** A covering force, with as many more ships as it takes to double the troops' strength. */
  List<Unit> withGuns(List<Unit> cover) {
    List<Unit> warships = new ArrayList<>(cover);
    double guns = gunsAtHand() + cover.stream().mapToDouble(this::guns).sum();
    for (Unit ship : gunships()) {
      if (guns < punch(loads) && !warships.contains(ship)) {
        guns += guns(ship);
        warships.add(ship);
      }
    }
    warships.removeAll(transports());
    return warships;
  }

  /** The orders that bring all of it to the area, with a covering force. */
  Voyage sail(List<Unit> cover, String target, double gain) {
    List<Unit> warships = withGuns(cover);
    int box = transports().stream().mapToInt(squadrons::box).min().orElse(1);
    List<Unit> escorts = escorts(warships, transports(), box);
    Map<Unit, Integer> boxes = new LinkedHashMap<>();
    warships.forEach(ship -> boxes.put(ship, escorts.contains(ship) ? box : Ships.TOP_BOX));
    transports().forEach(ship -> boxes.put(ship, box));
    return sail(boxes, target, gain);
  }

  /** The orders that bring it to the area with some warships, each in its squadron's box. */
  Voyage dash(List<Unit> warships, String target, double gain) {
    Map<Unit, Integer> boxes = new LinkedHashMap<>();
    warships.forEach(ship -> boxes.put(ship, squadrons.box(ship)));
    transports().forEach(ship -> boxes.put(ship, squadrons.box(ship)));
    return sail(boxes, target, gain).landing(loads.size());
  }

  private Voyage sail(Map<Unit, Integer> boxes, String target, double gain) {
    List<Proposal> orders = new ArrayList<>();
    List<Proposal> pickUps = new ArrayList<>();
    for (List<Unit> force :
        Fleet.grouped(List.copyOf(boxes.keySet()), it -> List.of(it.hex(), boxes.get(it)))) {
      int box = boxes.getOrDefault(force.get(0), 0);
      List<Sealift.Load> cargo = toLoad().filter(load -> force.contains(load.ship())).toList();
      for (Sealift.Load load : cargo) {
        if (load.cargo().hex() == load.ship().hex()) {
          force.add(load.cargo());
        } else {
          pickUps.add(
              fleet.pickUp(load.ship(), List.of(load.cargo()), "Boards to invade " + target + "."));
        }
      }
      String errand = cargo.isEmpty() ? "Covers the landing at " : "Sails to invade ";
      orders.addAll(fleet.send(force, area, box, errand + target + "."));
    }
    fleet.book(troops());
    troops().forEach(admiralty.postings()::leave);
    return new Voyage(orders, pickUps, gain);
  }

  /**
   * The warships that sail in the transports' box, since an enemy who finds them may fight that box
   * alone. Where he may come they are half the force, those that lose least by it first.
   */
  private List<Unit> escorts(List<Unit> warships, List<Unit> transports, int box) {
    double wanted = admiralty.chart().opposition(area) > 0 ? Ratings.might(warships) / 2 : 0;
    Predicate<Unit> alongside = ship -> transports.stream().anyMatch(it -> it.hex() == ship.hex());
    List<Unit> escorts = new ArrayList<>();
    for (Unit ship :
        warships.stream()
            .filter(it -> fleet.box(it, area) >= box)
            .sorted(
                Comparator.comparingDouble(
                    it -> guns(it) - Ratings.guns(it, box) - (alongside.test(it) ? 1 : 0)))
            .toList()) {
      if (Ratings.might(escorts) < wanted
          || (alongside.test(ship) && guns(ship) == Ratings.guns(ship, box))) {
        escorts.add(ship);
      }
    }
    return escorts;
  }
}
