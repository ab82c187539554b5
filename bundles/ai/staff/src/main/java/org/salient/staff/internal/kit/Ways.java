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
    WorldMap map = council.map();
    distances = new byte[map.size()];
    Arrays.fill(distances, (byte) FAR);
    goals.forEach(hex -> distances[hex] = 0);
    List<Integer> queue = new ArrayList<>(goals);
    for (int head = 0; head < queue.size(); head++) {
      int hex = queue.get(head);
      int further = distances[hex] + 1;
      for (int side = 0; further < FAR && side < HexGrid.DIRECTIONS; side++) {
        int next = map.neighbour(hex, side);
        if (next >= 0 && distances[next] == FAR && isOpen(council, hex, side)) {
          distances[next] = (byte) further;
          queue.add(next);
        }
      }
    }
    council.desk().spend(queue.size() / 4);
  }

  /** Visits the friendly hexes that border a hex by land. */
  public static void steps(Council council, int hex, IntConsumer visitor) {
    for (int side = 0; side < HexGrid.DIRECTIONS; side++) {
      if (isOpen(council, hex, side)) {
        visitor.accept(council.map().neighbour(hex, side));
      }
    }
  }

  private static boolean isOpen(Council council, int hex, int side) {
    WorldMap map = council.map();
    int next = map.neighbour(hex, side);
    int features = map.side(hex, side);
    return next >= 0
        && council.board().isFriendlyHex(next, council.power())
        && (features == 0 || (features & (map.featureMask("sea") | map.featureMask("lake"))) == 0);
  }

  public int to(int hex) {
    return hex < 0 ? FAR : distances[hex];
  }
}
