package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Course;
import org.salient.model.naval.Ships;

/** Forms task forces of warships, and picks their sea areas by what is at stake and the threat. */
final class TaskForces {
  /** The share of the loser's fleet that is expected to be lost, allowing for failed searches. */
  private static final double LOSSES = 0.25;

  /** The same, against an enemy who has yet to sail. */
  private static final double LATER_LOSSES = 0.12;

  /** The same, of a force that is caught on its way. */
  private static final double CAUGHT = 0.8;

  /** The weight that an area with no enemy in sight is taken to need. */
  private static final double TOKEN = 1.5;

  /** The share of its weight that a ship loses for each box below the highest. */
  private static final double LOW_BOX = 0.12;

  private static final double WORTHWHILE = 1;
  private static final int WORK_PER_SHIP = 1;

  private final Admiralty admiralty;
  private final Chart chart;
  private final Fleet fleet;
  private final double toAnswer;
  private double inPort;

  /**
   * Ships for an area.
   *
   * @param command the chance that our side then prevails there
   */
  record Force(SeaArea area, List<Unit> ships, double gain, double command) {}

  TaskForces(Admiralty admiralty) {
    this.admiralty = admiralty;
    chart = admiralty.chart();
    fleet = admiralty.fleet();
    inPort = Ratings.might(fleet.free(Ships::isCombatant));
    toAnswer =
        admiralty.areas().stream().mapToDouble(it -> chart.theirReserve(it).might).max().orElse(0);
  }

  /** Sends out the best force, then the best of what is left, while any is worth its risk. */
  List<Voyage> plan() {
    List<Force> forces = new ArrayList<>();
    for (SeaArea area : admiralty.areas()) {
      if (admiralty.interests().stake(area) > WORTHWHILE || chart.theirs(area).might > 0) {
        forces.add(best(area, admiralty.interests().stake(area)));
      }
    }
    List<Voyage> voyages = new ArrayList<>();
    forces.removeIf(force -> force.gain() < WORTHWHILE);
    while (!forces.isEmpty()) {
      voyages.add(launch(Collections.max(forces, Comparator.comparingDouble(Force::gain)), forces));
      forces.removeIf(force -> force.gain() < WORTHWHILE);
    }
    return voyages;
  }

  private Voyage launch(Force force, List<Force> others) {
    SeaArea area = force.area();
    String reason =
        "In the " + area.name() + " this force " + admiralty.interests().reason(area) + ".";
    Voyage voyage =
        new Voyage(fleet.send(force.ships(), area, Ships.TOP_BOX, reason), force.gain());
    inPort -= Ratings.might(force.ships());
    others.remove(force);
    others.replaceAll(
        other ->
            Collections.disjoint(other.ships(), force.ships())
                ? other
                : best(other.area(), admiralty.interests().stake(other.area())));
    return voyage;
  }

  /** The force that gains the most in an area, which may be none. */
  Force best(SeaArea area, double stake) {
    List<Unit> ships = candidates(area);
    admiralty.council().desk().spend((long) WORK_PER_SHIP * ships.size());
    double without = value(area, stake, new Sum());
    Force best = new Force(area, List.of(), 0, command(area, 0));
    // A picket is sought among the smallest ships, and a fleet among the greatest.
    for (List<Unit> order : List.of(ships, smallestFirst(ships))) {
      Sum sum = new Sum();
      for (int count = 1; count <= order.size(); count++) {
        sum.add(order.get(count - 1), area);
        double gain = value(area, stake, sum) - without;
        if (gain > best.gain()) {
          best = new Force(area, order.subList(0, count), gain, command(area, sum.weight));
        }
      }
    }
    return screened(best, ships);
  }

  /** A force as it is put together. */
  private final class Sum {
    double might;
    double worth;
    double peril;
    int box;

    /** Its might, less what is in low boxes and so is often left out of a fight. */
    double weight;

    void add(Unit ship, SeaArea area) {
      Course course = fleet.highest(ship, area).orElseThrow();
      might += Ratings.might(ship);
      weight += Ratings.might(ship) * (1 - LOW_BOX * (Ships.TOP_BOX - course.end().box()));
      worth += Ratings.worth(admiralty.board(), ship);
      box = Math.max(box, course.end().box() + (ship.has(Ships.CARRIER) ? 1 : 0));
      peril = chart.peril(course.route().subList(0, course.route().size() - 1), might);
    }
  }

  /** Each carrier has a gun ship beside it, in case it is found at night or in a storm. */
  private Force screened(Force force, List<Unit> candidates) {
    List<Unit> ships = new ArrayList<>(force.ships());
    for (List<Unit> group : Fleet.byPlace(force.ships())) {
      long carriers = group.stream().filter(ship -> ship.has(Ships.CARRIER)).count();
      candidates.stream()
          .filter(ship -> ship.hex() == group.get(0).hex() && !ship.has(Ships.CARRIER))
          .filter(ship -> !group.contains(ship))
          .sorted(Comparator.comparingInt(ship -> -ship.move()))
          .limit(Math.max(0, 2 * carriers - group.size()))
          .forEach(ships::add);
    }
    return new Force(force.area(), ships, force.gain(), force.command());
  }

  /** The warships that reach a box from which they can search, the strongest port's first. */
  private List<Unit> candidates(SeaArea area) {
    List<Unit> able = fleet.free(ship -> Ships.isCombatant(ship) && fleet.box(ship, area) > 0);
    ToDoubleFunction<Unit> use = ship -> Ratings.might(ship) * (1 + fleet.box(ship, area));
    return Fleet.byPlace(able).stream()
        .sorted(Comparator.comparingDouble(force -> -force.stream().mapToDouble(use).sum()))
        .flatMap(force -> force.stream().sorted(Comparator.comparingDouble(use).reversed()))
        .toList();
  }

  private static List<Unit> smallestFirst(List<Unit> ships) {
    return ships.stream()
        .filter(ship -> !ship.has(Ships.CARRIER))
        .sorted(Comparator.comparingDouble(Ratings::might))
        .limit(3)
        .toList();
  }

  private double command(SeaArea area, double might) {
    double opposition = chart.opposition(area);
    return opposition == 0 ? 1 : Ratings.share(chart.friendsAtHand(area) + might, opposition);
  }

  private double value(SeaArea area, double stake, Sum force) {
    double ours =
        chart.ours(area).might + force.might > 0 ? chart.friendsAtHand(area) + force.weight : 0;
    double command = Ratings.share(ours, Math.max(TOKEN, chart.opposition(area)));
    Presence enemy = chart.theirs(area);
    double finds = chart.ours(area).might > 0 ? 1 : Math.min(1, force.box / (double) Ships.TOP_BOX);
    double prey = Math.min(stake, admiralty.interests().prey(area));
    double dealt =
        LOSSES * Ratings.share(ours, chart.enemyAtHand(area)) * Math.min(enemy.worth, 2 * ours);
    double exposure = enemy.might > 0 ? LOSSES : chart.opposition(area) > 0 ? LATER_LOSSES : 0;
    double taken =
        exposure * (1 - command) * (chart.ours(area).worth + force.worth)
            + CAUGHT * force.peril * force.worth;
    // Dearest are the ships that are needed in port to answer those that the enemy has yet to use.
    double needed = Math.min(force.might, Math.max(0, toAnswer - (inPort - force.might)));
    double price = admiralty.get(SeaDials.RESERVE) * (0.4 * force.might + needed);
    return (stake - prey) * command
        + finds * (prey * command + dealt)
        - admiralty.get(SeaDials.CAUTION) * taken
        - price;
  }
}
