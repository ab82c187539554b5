package org.salient.land.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.stream.IntStream;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;

/**
 * Every hex that one network supplies. It spreads outwards from the sources, so its cost follows
 * the ground that is supplied and not the number of sources that are cut off.
 */
final class SupplyField {
  private static final int FAR = Byte.MAX_VALUE;

  private final SupplyNetwork network;
  private final Ground ground;
  private final WorldMap map;
  private final int longest;

  private SupplyField(SupplyNetwork network) {
    this.network = network;
    ground = network.ground;
    map = ground.map;
    longest =
        ground.tables.weather().values().stream()
            .mapToInt(climate -> Math.min(climate.supply(), FAR - 1))
            .max()
            .orElse(0);
  }

  static BitSet of(SupplyNetwork network, Board board) {
    int[] candidates =
        IntStream.concat(
                board.map().places().stream().mapToInt(Place::hex),
                board.onMap().stream().filter(Arms::isHq).mapToInt(Unit::hex).filter(it -> it >= 0))
            .toArray();
    SupplySources sources = network.sources;
    return new SupplyField(network)
        .supplied(
            Arrays.stream(candidates).filter(sources::isPrimary).toArray(),
            Arrays.stream(candidates).filter(hex -> sources.isSecondary(hex, null)).toArray());
  }

  /** First the chains that stay on land, since only they can be carried on over the sea. */
  private BitSet supplied(int[] primary, int[] secondary) {
    Wave railway = new Wave(true);
    Wave basic = new Wave(false);
    for (int hex : primary) {
      railway.offer(hex, 0);
      basic.offer(hex, 0);
    }
    relay(railway, basic, secondary);
    railway.sail();
    basic.sail();
    relay(railway, basic, secondary);
    return basic.reached;
  }

  /** Makes sources of the secondaries that either wave reaches, until there are no more. */
  private static void relay(Wave railway, Wave basic, int[] secondary) {
    railway.spread();
    do {
      basic.spread();
      for (int hex : secondary) {
        if (railway.reached.get(hex) || basic.reached.get(hex)) {
          basic.offer(hex, 0);
        }
      }
    } while (!basic.queue.isEmpty());
  }

  /** The length of one kind of path from each hex to a source. */
  private final class Wave {
    final BitSet reached = new BitSet(map.size());
    final Deque<Integer> queue = new ArrayDeque<>();
    private final byte[] distances = new byte[map.size()];
    private final boolean byRail;

    Wave(boolean byRail) {
      this.byRail = byRail;
      Arrays.fill(distances, (byte) FAR);
    }

    void offer(int hex, int distance) {
      if (distance < distances[hex] && distance <= longest) {
        distances[hex] = (byte) distance;
        mark(hex, distance);
        // The railways go first, which saves correcting the hexes beside them.
        if (byRail && distance == 0) {
          queue.addFirst(hex);
        } else if (byRail || distance < longest) {
          queue.addLast(hex);
        }
      }
    }

    private void mark(int hex, int distance) {
      if (distance <= network.range(hex) && ground.terrain(hex).isPassable()) {
        reached.set(hex);
      }
    }

    void spread() {
      while (!queue.isEmpty()) {
        int hex = queue.removeFirst();
        if (network.isOpen(hex)) {
          spreadFrom(hex);
        }
      }
    }

    private void spreadFrom(int hex) {
      int distance = distances[hex];
      int further = distance + ground.terrain(hex).supply();
      for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
        int next = map.neighbour(hex, direction);
        if (byRail && map.hasRail(hex, direction)) {
          offer(next, distance);
        } else if (next >= 0 && further < distances[next] && ground.overland(hex, direction) >= 0) {
          offer(next, further);
        }
      }
    }

    /** Crosses the sea once. Any coast can land its own supply, but only a port passes it on. */
    void sail() {
      byte[] overland = distances.clone();
      for (SeaArea area : map.seaAreas()) {
        int nearest =
            network.ports(area).stream()
                .filter(network::isOpen)
                .mapToInt(port -> overland[port])
                .min()
                .orElse(FAR);
        for (int hex : nearest < longest ? area.coast() : new int[0]) {
          if (SupplyPath.isPort(map, hex)) {
            offer(hex, nearest + 1);
          } else {
            mark(hex, nearest + 1);
          }
        }
      }
    }
  }
}
