package org.salient.land.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;

/** Every hex that one network supplies, found by spreading outwards from its sources. */
final class SupplyField {
  private static final int FAR = Byte.MAX_VALUE;

  private final SupplyNetwork network;
  private final Ground ground;
  private final WorldMap map;
  private final int longest;
  private final BitSet supplied = new BitSet();

  /** The distance to a source by a chain that stays on land, and by any chain. */
  private final byte[] overland;

  private final byte[] anyWay;

  private SupplyField(SupplyNetwork network) {
    this.network = network;
    ground = network.ground;
    map = ground.map;
    longest =
        ground.tables.weather().values().stream()
            .mapToInt(climate -> Math.min(climate.supply(), FAR - 1))
            .max()
            .orElse(0);
    overland = new byte[map.size()];
    Arrays.fill(overland, (byte) FAR);
    anyWay = overland.clone();
  }

  static BitSet of(SupplyNetwork network, Board board) {
    SupplyField field = new SupplyField(network);
    IntStream.concat(
            board.map().places().stream().mapToInt(Place::hex),
            board.onMap().stream().filter(Arms::isHq).mapToInt(Unit::hex).filter(hex -> hex >= 0))
        .forEach(field::seed);
    board.map().seaAreas().forEach(field::sail);
    return field.supplied;
  }

  private void seed(int hex) {
    if (network.sources.isPrimary(hex)) {
      spread(overland, hex, 0);
    } else if (network.sources.isSecondary(hex, null)) {
      // A chain that holds with its sea leg already used does not need one.
      if (network.chain(SupplyPath.node(hex, true), null) != null) {
        spread(overland, hex, 0);
      } else if (network.canTrace(hex)) {
        spread(anyWay, hex, 0);
      }
    }
  }

  private void sail(SeaArea area) {
    int nearest = FAR;
    for (int port : network.ports(area)) {
      if (overland[port] < nearest && network.isOpen(port)) {
        nearest = overland[port];
      }
    }
    if (nearest < longest) {
      for (int hex : area.coast()) {
        if (SupplyPath.isPort(map, hex)) {
          spread(anyWay, hex, nearest + 1);
        } else {
          mark(hex, nearest + 1);
        }
      }
    }
  }

  /** Paths are a few hexes long, so going depth first and correcting later is cheapest. */
  private void spread(byte[] distances, int hex, int distance) {
    if (distances[hex] <= distance) {
      return;
    }
    distances[hex] = (byte) distance;
    mark(hex, distance);
    int further = distance + ground.terrain(hex).supply();
    if (further <= longest && network.isOpen(hex) && ground.terrain(hex).isPassable()) {
      for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
        int next = ground.overland(hex, direction);
        if (next >= 0) {
          spread(distances, next, further);
        }
      }
    }
  }

  private void mark(int hex, int distance) {
    if (distance <= network.range(hex) && ground.terrain(hex).isPassable()) {
      supplied.set(hex);
    }
  }
}
