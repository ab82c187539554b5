package org.salient.staff.internal.sea;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.salient.ai.Dial;
import org.salient.model.Board;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Sealift;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.land.Support;

/** The staff's picture of the war at sea, for one decision. */
final class Admiralty {
  private final Council council;
  private final Chart chart;
  private final Fleet fleet;
  private final Worth worth;
  private final Postings postings;
  private @Nullable Support support;
  private @Nullable Interests interests;
  private @Nullable Destinations destinations;

  private Admiralty(Council council, Chart chart) {
    this.council = council;
    this.chart = chart;
    fleet = new Fleet(council, chart);
    worth = new Worth(council);
    postings = new Postings(council, chart, worth);
  }

  static Admiralty of(Council council, Chart chart) {
    return new Admiralty(council, chart);
  }

  Council council() {
    return council;
  }

  Chart chart() {
    return chart;
  }

  Fleet fleet() {
    return fleet;
  }

  Worth worth() {
    return worth;
  }

  Postings postings() {
    return postings;
  }

  /** Worked out on first use, so the invasions must be planned before. */
  Destinations destinations() {
    if (destinations == null) {
      destinations = new Destinations(this);
    }
    return destinations;
  }

  /** Worked out on first use, since it looks at every army overseas. */
  Interests interests() {
    if (interests == null) {
      interests = new Interests(council, chart, worth);
    }
    return interests;
  }

  Support support() {
    if (support == null) {
      support = new Support(council);
    }
    return support;
  }

  Board board() {
    return council.board();
  }

  List<SeaArea> areas() {
    return council.map().seaAreas();
  }

  double get(Dial dial) {
    return council.get(dial);
  }

  /** Whether the coast and the weather allow a landing from an area now. */
  boolean canLand(int beach, SeaArea area) {
    return Sealift.of(council.state()).beaches(council.power(), area).contains(beach);
  }

  /** The name of a port, or of where a beach lies. */
  String name(int hex) {
    return council.map().describe(hex);
  }
}
