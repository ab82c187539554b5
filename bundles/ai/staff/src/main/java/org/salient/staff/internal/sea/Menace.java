package org.salient.staff.internal.sea;

import java.util.BitSet;
import java.util.Map;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.politics.Designs;

/** What threatens a coast besides the enemy who is ashore: his transports, and wars to come. */
final class Menace {
  /** How exposed a coast is that no enemy transport reaches: near his ports, and far from them. */
  private static final double WITHIN_SIGHT = 0.3;

  private static final double REMOTE = 0.04;

  private final Council council;
  private final Board board;
  private final Chart chart;
  private final Coasts coasts;
  private final Map<String, Integer> watched;
  private final int[] enemyPorts;
  private final BitSet enemyShores = new BitSet();

  Menace(Council council, Chart chart) {
    this.council = council;
    this.chart = chart;
    board = council.board();
    coasts = Coasts.of(council.state());
    watched = Designs.watched(council);
    enemyPorts =
        coasts.ports().stream()
            .mapToInt(Place::hex)
            .filter(it -> board.isEnemyHex(it, council.power()))
            .toArray();
    for (int port : enemyPorts) {
      board.map().seaAreas(port).forEach(area -> enemyShores.set(area.index()));
    }
  }

  /** How near a hex is to the enemy's ports, from 1 downwards. */
  double nearness(int hex) {
    return coasts.nearness(hex, enemyPorts);
  }

  /** The homeland keeps an army against what the enemy could land in it. */
  double invaders(int hex) {
    if (!council.isHomeOf(council.power(), hex)) {
      return 0;
    }
    int lift = 0;
    for (Place place : coasts.hinterland(hex)) {
      for (SeaArea area : board.map().seaAreas(place.hex())) {
        lift = Math.max(lift, chart.theirs(area).lift + chart.theirReserve(area).lift);
      }
    }
    return Postings.CORPS * Math.min(3, lift);
  }

  /**
   * The troops, a corps at least, of a neighbour at peace whom the doctrine guards against here.
   */
  double rivals(int hex) {
    double sum = 0;
    for (Map.Entry<String, Integer> entry : watched.entrySet()) {
      int focus = entry.getValue();
      if (coasts.within(hex, focus, Postings.NEAR)) {
        int near =
            board.onMap().stream()
                .filter(
                    it -> it.isLand() && it.hex() >= 0 && it.power().id().equals(entry.getKey()))
                .filter(it -> coasts.within(it.hex(), focus, Coasts.HINTERLAND))
                .mapToInt(Unit::strength)
                .sum();
        sum += Math.max(Postings.CORPS, near);
      }
    }
    return sum;
  }

  /** How open a coast is to a landing, from 0 to 1. */
  double exposure(int hex) {
    double most = 0;
    for (SeaArea area : board.map().seaAreas(hex)) {
      boolean reached = chart.theirs(area).lift + chart.theirReserve(area).lift > 0;
      double command =
          Ratings.share(
              1 + chart.theirs(area).might + chart.theirReserve(area).might,
              chart.ours(area).might + chart.ourReserve(area).might);
      double danger = reached ? 1 : isNearTheEnemy(area) ? WITHIN_SIGHT : REMOTE;
      most = Math.max(most, danger * Math.min(1, WITHIN_SIGHT + 2 * command));
    }
    return most;
  }

  private boolean isNearTheEnemy(SeaArea area) {
    return enemyShores.get(area.index())
        || area.neighbours().stream().anyMatch(it -> enemyShores.get(it.index()));
  }
}
