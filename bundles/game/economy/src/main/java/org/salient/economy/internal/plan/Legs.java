package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.salient.api.data.Data;
import org.salient.model.map.HexGrid;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;

/** Traces a shipment hex by hex, for the map. */
final class Legs {
  private Legs() {}

  static Data of(Carrier carrier, Shipment shipment) {
    Railways railways = carrier.railways;
    WorldMap map = carrier.map;
    int origin = shipment.load().hex();
    int destination = shipment.outlet().hex();
    List<SeaArea> seas = shipment.seas();
    if (seas.isEmpty()) {
      return Data.list(leg(map, "rail", railways.line(origin, hex -> hex == destination)));
    }
    List<Integer> out =
        railways.shore(origin).contains(seas.get(0).index())
            ? List.of(origin)
            : toPort(railways, origin, seas.get(0));
    List<Integer> in = new ArrayList<>(toPort(railways, destination, seas.get(seas.size() - 1)));
    Collections.reverse(in);
    Data legs = Data.list(leg(map, "rail", out));
    int at = out.get(out.size() - 1);
    for (int index = 0; index < seas.size(); index++) {
      SeaArea area = seas.get(index);
      int goal =
          index + 1 < seas.size() ? nearest(map, seas.get(index + 1), area.labelHex()) : in.get(0);
      List<Integer> hexes = across(map, area, nearest(map, area, at), nearest(map, area, goal));
      legs =
          legs.plus(
              leg(map, "sea", hexes)
                  .with("seaArea", area.id())
                  .with("convoy", shipment.convoys().get(index).owner().id()));
      at = hexes.get(hexes.size() - 1);
    }
    return legs.plus(leg(map, "rail", in));
  }

  private static List<Integer> toPort(Railways railways, int start, SeaArea area) {
    return railways.line(
        start,
        hex ->
            (hex == start || railways.isOpen(hex)) && railways.harbour(hex).contains(area.index()));
  }

  private static int nearest(WorldMap map, SeaArea area, int hex) {
    return IntStream.of(area.hexes())
        .boxed()
        .min(Comparator.comparingInt(it -> map.distance(it, hex)))
        .orElse(hex);
  }

  private static List<Integer> across(WorldMap map, SeaArea area, int from, int to) {
    return Paths.shortest(
        from,
        hex -> hex == to,
        hex ->
            IntStream.range(0, HexGrid.DIRECTIONS)
                .map(side -> map.neighbour(hex, side))
                .filter(next -> next >= 0 && area.contains(next)));
  }

  private static Data leg(WorldMap map, String by, List<Integer> hexes) {
    return Data.map("by", by, "hexes", hexes.stream().map(map.grid()::name).toList());
  }
}
