package org.salient.staff.internal.sea;

import java.util.List;
import org.salient.ai.Dial;
import org.salient.model.Board;
import org.salient.model.map.SeaArea;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** The staff's picture of the war at sea, for one decision. */
record Admiralty(
    Council council,
    Chart chart,
    Fleet fleet,
    Worth worth,
    Interests interests,
    Postings postings) {

  static Admiralty of(Council council, Chart chart) {
    Worth worth = new Worth(council);
    return new Admiralty(
        council,
        chart,
        new Fleet(council, chart),
        worth,
        new Interests(council, chart, worth),
        new Postings(council, chart, worth));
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

  /** The name of a port, or of where a beach lies. */
  String name(int hex) {
    return council.map().describe(hex);
  }
}
