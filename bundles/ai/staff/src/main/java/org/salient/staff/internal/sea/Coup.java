package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.salient.model.Unit;
import org.salient.model.Weather;
import org.salient.model.map.SeaArea;

/**
 * A landing that takes so few naval moves that it sails and goes ashore in one combined action,
 * before the enemy's fleet can answer or the weather turn.
 *
 * @param gain what it is expected to gain, in points of worth
 */
record Coup(Prospects.Prospect prospect, LandingForce force, List<Unit> warships, double gain) {
  /** The ports whose transports it considers, those with the highest box first. */
  private static final int MOST_PORTS = 4;

  /** The chance that the enemy who is in the area already finds the transports in time. */
  private static final double FOUND = 0.5;

  /** Warships come along until they have this many times the weight that they may meet. */
  private static final double COVER = 1.5;

  /** The weight that sails with each convoy in a campaign, where no transport can be replaced. */
  private static final double ESCORT = 20;

  /** The forces that so many naval moves could bring to a beach from one area. */
  static Stream<LandingForce> forces(
      Admiralty admiralty, int beach, SeaArea area, List<Unit> troops, int moves) {
    Fleet fleet = admiralty.fleet();
    List<List<Unit>> ports =
        Fleet.byPlace(fleet.lifters().stream().filter(it -> fleet.box(it, area) > 0).toList())
            .stream()
            .sorted(Comparator.comparingInt(ships -> -fleet.box(ships.get(0), area)))
            .limit(MOST_PORTS)
            .toList();
    int haze = Weather.of(admiralty.council().state()).at(beach).equals(Weather.FINE) ? 0 : 1;
    List<List<List<Unit>>> choices = new ArrayList<>(List.of(List.of()));
    for (List<Unit> port : ports) {
      for (List<List<Unit>> others : List.copyOf(choices)) {
        if (others.size() < moves) {
          choices.add(Stream.concat(others.stream(), Stream.of(port)).toList());
        }
      }
    }
    return choices.stream()
        .map(it -> new LandingForce(admiralty, Squadrons.of(fleet, area, it, moves, haze), troops));
  }

  /**
   * A force that has its troops, with the warships that it needs.
   *
   * @param prize what the landing gains if the sea is safe
   */
  static Coup of(
      Admiralty admiralty, Prospects.Prospect prospect, LandingForce force, double prize) {
    Chart chart = admiralty.chart();
    SeaArea area = force.area();
    List<Unit> warships = force.withGuns(List.of());
    if (Coasts.of(admiralty.council().state()).isCampaign()) {
      force.alongside(ESCORT).stream()
          .filter(it -> !warships.contains(it))
          .toList()
          .forEach(warships::add);
    }
    for (Unit ship : force.warships()) {
      if (chart.friendsAtHand(area) + Ratings.might(warships) < COVER * chart.opposition(area)
          && !warships.contains(ship)) {
        warships.add(ship);
      }
    }
    double ours = 1 + chart.friendsAtHand(area) + Ratings.might(warships);
    double before = FOUND * Ratings.share(chart.enemyAtHand(area), ours) + force.peril();
    double after = Ratings.share(chart.opposition(area), ours);
    double risk =
        before * force.hostages() + after * Ratings.worth(admiralty.board(), force.transports());
    double gain = prize * (1 - before) - admiralty.get(SeaDials.CAUTION) * Invasions.SUNK * risk;
    return new Coup(prospect, force, warships, gain);
  }

  boolean needsShips() {
    return !warships.isEmpty() || !force.transports().isEmpty();
  }

  Voyage sail() {
    return force.dash(warships, prospect.objective().place().name(), gain);
  }
}
