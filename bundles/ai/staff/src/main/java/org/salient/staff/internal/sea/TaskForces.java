package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Ships;

/** Forms task forces of warships, and picks their sea areas by what is at stake and the threat. */
final class TaskForces {
  /** The share of the loser's fleet that is expected to be lost, allowing for failed searches. */
  private static final double LOSSES = 0.25;

  /** The same, against an enemy who has yet to sail. */
  private static final double LATER_LOSSES = 0.12;

  /** The weight that an area with no enemy in sight is taken to need. */
  private static final double TOKEN = 1.5;

  private static final double WORTHWHILE = 1;
  private static final int WORK_PER_SHIP = 1;

  private final Admiralty admiralty;
  private final Chart chart;
  private final Fleet fleet;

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
    Voyage voyage = new Voyage(fleet.sendHigh(force.ships(), area, reason), force.gain());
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
    double without = value(area, stake, 0, 0);
    Force best = new Force(area, List.of(), 0, command(area, 0));
    // A picket is sought among the smallest ships, and a fleet among the greatest.
    for (List<Unit> order : List.of(ships, smallestFirst(ships))) {
      double might = 0;
      double worth = 0;
      for (int count = 1; count <= order.size(); count++) {
        might += Ratings.might(order.get(count - 1));
        worth += Ratings.worth(admiralty.board(), order.get(count - 1));
        List<SeaArea> route = fleet.highest(order.get(0), area).orElseThrow().route();
        double passage = chart.peril(route.subList(0, route.size() - 1), might) * LOSSES * worth;
        double gain = value(area, stake, might, worth) - without - passage;
        if (gain > best.gain()) {
          best = new Force(area, order.subList(0, count), gain, command(area, might));
        }
      }
    }
    return best;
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

  private double value(SeaArea area, double stake, double might, double worth) {
    double ours = chart.ours(area).might + might > 0 ? chart.friendsAtHand(area) + might : 0;
    double command = Ratings.share(ours, Math.max(TOKEN, chart.opposition(area)));
    Presence enemy = chart.theirs(area);
    double atOnce = Ratings.share(ours, chart.enemyAtHand(area));
    double dealt = LOSSES * atOnce * Math.min(enemy.worth, 2 * ours);
    double exposure = enemy.might > 0 ? LOSSES : chart.opposition(area) > 0 ? LATER_LOSSES : 0;
    double taken = exposure * (1 - command) * (chart.ours(area).worth + worth);
    return stake * command
        + dealt
        - admiralty.get(SeaDials.CAUTION) * taken
        - admiralty.get(SeaDials.RESERVE) * might;
  }
}
