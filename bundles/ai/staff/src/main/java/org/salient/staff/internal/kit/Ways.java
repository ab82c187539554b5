package org.salient.staff.internal.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** The hexes to march from some goals, over friendly land. */
public final class Ways {
  /** The distance of all that lies further away, or cannot be reached. */
  public static final int FAR = 40;

  private final byte[] distances;

  public Ways(Council council, List<Integer> goals) {
    List<Integer> queue = new ArrayList<>(goals);
    distances = new byte[council.map().size()];
    Arrays.fill(distances, (byte) FAR);
    goals.forEach(hex -> distances[hex] = 0);
    for (int head = 0; head < queue.size(); head++) {
      int further = to(queue.get(head)) + 1;
      if (further < FAR) {
        steps(
            council,
            queue.get(head),
            next -> {
              if (distances[next] == FAR) {
                distances[next] = (byte) further;
                queue.add(next);
              }
            });
      }
    }
    council.desk().spend(queue.size() / 4);
  }

  /** Visits the friendly hexes that border a hex by land. */
  public static void steps(Council council, int hex, IntConsumer visitor) {
    WorldMap map = council.map();
    for (int side = 0; side < HexGrid.DIRECTIONS; side++) {
      int next = map.neighbour(hex, side);
      if (next >= 0
          && council.board().isFriendlyHex(next, council.power())
          && (map.side(hex, side) == 0
              || (map.side(hex, side) & (map.featureMask("sea") | map.featureMask("lake"))) == 0)) {
        visitor.accept(next);
      }
    }
  }

  public int to(int hex) {
    return hex < 0 ? FAR : distances[hex];
  }
}
