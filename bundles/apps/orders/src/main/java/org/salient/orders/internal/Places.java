package org.salient.orders.internal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.map.Area;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Named;
import org.salient.model.map.WorldMap;

/** A player's list of hexes, cities, countries, regions and sea areas, the foremost first. */
final class Places {
  private static final int OUTSIDE = -1;

  /** More than any distance on a map, so that a nearer hex never outranks an earlier place. */
  private static final int STRIDE = 10_000;

  /** For each place, how far a site is from it, or {@link #OUTSIDE}. */
  private final List<ToIntFunction<Site>> distances;

  /**
   * Looks the names up.
   *
   * @param within how many hexes from a hex or a city still count as there
   */
  Places(List<Data> names, int within, WorldMap map) {
    distances = names.stream().map(name -> find(name, within, map)).toList();
  }

  private static ToIntFunction<Site> find(Data typed, int within, WorldMap map) {
    String name = typed.asText().strip();
    if (name.matches("\\d+\\s*,\\s*\\d+") || map.places().find(name).isPresent()) {
      int centre = map.locate(typed);
      return site -> {
        int distance = site.hex() == HexGrid.NONE ? OUTSIDE : map.distance(centre, site.hex());
        return distance <= within ? distance : OUTSIDE;
      };
    }
    Optional<String> sea = map.seaAreas().find(name).map(Named::id);
    if (sea.isPresent()) {
      return site -> site.sea().equals(sea) ? 0 : OUTSIDE;
    }
    Area land =
        map.countries()
            .find(name)
            .map(Area.class::cast)
            .or(() -> map.regions().find(name))
            .orElseThrow(() -> typed.error(Names.unknown("place", name, names(map))));
    return site -> site.hex() != HexGrid.NONE && land.contains(site.hex()) ? 0 : OUTSIDE;
  }

  private static List<String> names(WorldMap map) {
    return Stream.<List<? extends Named>>of(
            map.places(), map.seaAreas(), map.countries(), map.regions())
        .flatMap(List::stream)
        .map(Named::name)
        .toList();
  }

  boolean contains(Site site) {
    return !distances.isEmpty() && rank(site).isPresent();
  }

  /** Lower for a site that comes sooner, and empty for one that is not listed. No list has all. */
  OptionalInt rank(Site site) {
    for (int i = 0; i < distances.size(); i++) {
      int distance = distances.get(i).applyAsInt(site);
      if (distance != OUTSIDE) {
        return OptionalInt.of(i * STRIDE + distance);
      }
    }
    return distances.isEmpty() ? OptionalInt.of(0) : OptionalInt.empty();
  }
}
