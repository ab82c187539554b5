package org.salient.staff.internal.sea;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.salient.model.Power;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Navigation;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** What the command of each sea area is worth to a power, and the chief reason why. */
final class Interests {
  /** The share of the worth of troops that is at stake in an area where their supply is cut. */
  private static final double CUT_OFF = 0.5;

  /** The same, where it only might be. */
  private static final double EXPOSED = 0.03;

  /** The share of the merchant ships and transports in an area that a raid may sink. */
  private static final double RAID = 0.35;

  /** A raid does not get at more convoy points than this. */
  private static final int MOST_CONVOYS = 10;

  /** The share of a place's worth that is at stake with enemy troops off its coast. */
  private static final double INVADED = 0.6;

  /** The same, while the enemy's transports are still in port. */
  private static final double COVETED = 0.1;

  private final Council council;
  private final Chart chart;
  private final List<Lifelines.Lane> lanes;
  private final double[] stake;
  private final double[] prey;
  private final double[] chief;
  private final double[] foreseen;
  private final String[] reasons;

  Interests(Council council, Chart chart, Worth worth) {
    this.council = council;
    this.chart = chart;
    int areas = council.map().seaAreas().size();
    stake = new double[areas];
    prey = new double[areas];
    chief = new double[areas];
    foreseen = new double[areas];
    reasons = new String[areas];
    Arrays.fill(reasons, "seeks battle");
    lanes = Lifelines.of(council, council.power(), port -> true);
    lanes.forEach(this::ourLane);
    for (Power enemy : council.board().powers().enemies(council.power())) {
      Lifelines.of(council, enemy, this::isFoughtOver).forEach(lane -> theirLane(enemy, lane));
    }
    for (SeaArea area : council.map().seaAreas()) {
      shipping(area);
      coast(area, worth);
    }
  }

  private void ourLane(Lifelines.Lane lane) {
    Navigation navigation = Navigation.of(council.state());
    for (SeaArea area : lane.areas()) {
      if (navigation.isEnemyHeld(council.power(), area)) {
        add(area, CUT_OFF * lane.worth(), "reopens the supply line to " + lane.port().name());
      } else if (chart.opposition(area) > 0) {
        add(area, EXPOSED * lane.worth(), "guards the supply line to " + lane.port().name());
      }
    }
  }

  /** Only troops that have a fight on their hands suffer much from a blockade. */
  private boolean isFoughtOver(Place port) {
    return council.map().seaAreas(port.hex()).stream()
            .anyMatch(it -> chart.ourReserve(it).might > 0)
        && Coasts.of(council.state()).hinterland(port.hex()).stream()
            .anyMatch(place -> council.board().isFriendlyHex(place.hex(), council.power()));
  }

  private void theirLane(Power enemy, Lifelines.Lane lane) {
    SeaArea area = lane.areas().get(0);
    if (Navigation.of(council.state()).carriesSupply(enemy, area)) {
      add(area, 5 * EXPOSED * lane.worth(), "blockades " + lane.port().name());
    }
  }

  private void shipping(SeaArea area) {
    prey[area.index()] = council.get(SeaDials.RAIDING) * RAID * exposed(chart.theirs(area));
    add(area, prey[area.index()], "hunts the enemy's shipping");
    if (chart.opposition(area) > 0) {
      double ours = exposed(chart.ours(area));
      double danger = chart.theirs(area).might > 0 ? 1 : council.get(SeaDials.REACTION) / 2;
      add(area, council.get(SeaDials.ESCORTING) * RAID * danger * ours, "covers our shipping");
    }
  }

  private double exposed(Presence presence) {
    return presence.transports
        + council.get(SeaDials.CONVOY) * Math.min(MOST_CONVOYS, presence.convoys);
  }

  private void coast(SeaArea area, Worth worth) {
    boolean afloat = chart.theirs(area).troops > 0;
    if (afloat || chart.theirReserve(area).lift > 0) {
      area.ports().stream()
          .filter(port -> council.board().isFriendlyHex(port.hex(), council.power()))
          .filter(port -> Coasts.of(council.state()).relevance(port.hex()) == 1)
          .max(Comparator.comparingDouble(port -> worth.ofPlace(port.hex())))
          .ifPresent(
              port ->
                  add(
                      area,
                      (afloat ? INVADED : COVETED) * worth.ofPlace(port.hex()),
                      "shields " + port.name() + " from invasion"));
    }
  }

  /**
   * Raises the stake in an area.
   *
   * @param reason what a force there does, to follow "it"
   */
  void add(SeaArea area, double worth, String reason) {
    stake[area.index()] += worth;
    if (worth > chief[area.index()]) {
      chief[area.index()] = worth;
      reasons[area.index()] = reason;
    }
  }

  /**
   * Notes what will be at stake in an area in a later turn, which matters to the choice of base.
   */
  void foresee(SeaArea area, double worth) {
    foreseen[area.index()] += worth;
  }

  double foreseen(SeaArea area) {
    return foreseen[area.index()];
  }

  double stake(SeaArea area) {
    return stake[area.index()];
  }

  /** The part of the stake that is won only by finding the enemy. */
  double prey(SeaArea area) {
    return prey[area.index()];
  }

  String reason(SeaArea area) {
    return reasons[area.index()];
  }

  /** Our own supply lanes. */
  List<Lifelines.Lane> lanes() {
    return lanes;
  }
}
