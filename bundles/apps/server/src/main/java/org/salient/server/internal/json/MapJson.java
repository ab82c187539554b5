package org.salient.server.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.salient.server.internal.json.Values.hex;
import static org.salient.server.internal.json.Values.ifAny;
import static org.salient.server.internal.json.Values.ifTrue;
import static org.salient.server.internal.json.Values.list;
import static org.salient.server.internal.json.Values.unless;

import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.salient.api.data.Data;
import org.salient.model.map.Area;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Label;
import org.salient.model.map.Named;
import org.salient.model.map.Passage;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;

/** A map as JSON. Games share their maps, so each is written once. */
public final class MapJson {
  private static final Map<WorldMap, MapJson> WRITTEN =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final String version;
  private final byte[] bytes;

  private MapJson(WorldMap map) {
    Data json = layers(map).merge(names(map));
    version = HexFormat.of().toHexDigits(json.stableHash());
    bytes = json.with("version", version).toString().getBytes(UTF_8);
  }

  public static MapJson of(WorldMap map) {
    return WRITTEN.computeIfAbsent(map, MapJson::new);
  }

  public String version() {
    return version;
  }

  public byte[] bytes() {
    return bytes;
  }

  private static Data layers(WorldMap map) {
    IntUnaryOperator seaArea =
        hex ->
            map.isLand(hex) || map.seaAreas(hex).isEmpty()
                ? Layer.NONE
                : map.seaAreas(hex).get(0).index();
    List<List<Integer>> sides =
        IntStream.range(0, HexGrid.DIRECTIONS)
            .mapToObj(direction -> Layer.runs(map.size(), hex -> map.side(hex, direction)))
            .toList();
    HexGrid grid = map.grid();
    return Data.map(
        "columns", grid.columns(),
        "rows", grid.rows(),
        "wraps", grid.wraps(),
        "terrain", new Layer(grid, map.terrains(), map::terrainIndex).json(),
        "country", new Layer(grid, ids(map.countries()), map::countryIndex).json(),
        "weatherZone", new Layer(grid, map.weatherZones(), map::weatherZoneIndex).json(),
        "seaArea", new Layer(grid, ids(map.seaAreas()), seaArea).json(),
        "features", map.features(),
        "sides", sides);
  }

  private static Data names(WorldMap map) {
    HexGrid grid = map.grid();
    return Data.map(
        "countries", list(map.countries(), it -> area(grid, it).with("owner", it.owner())),
        "seaAreas", list(map.seaAreas(), it -> seaArea(grid, it)),
        "places", list(map.places(), it -> place(grid, it)),
        "passages", list(map.passages(), it -> passage(grid, it)),
        "labels", list(map.labels(), it -> label(grid, it)));
  }

  private static Data area(HexGrid grid, Area area) {
    return Data.map(
        "id", area.id(),
        "name", area.name(),
        "aliases", area.aliases(),
        "size", area.size(),
        "labelHex", hex(grid, area.labelHex()));
  }

  private static Data seaArea(HexGrid grid, SeaArea area) {
    return area(grid, area)
        .with("neighbours", ids(area.neighbours()))
        .with("weatherZone", area.weatherZone());
  }

  private static Data place(HexGrid grid, Place place) {
    return Data.map(
        "id", place.id(),
        "name", place.name(),
        "aliases", ifAny(place.aliases()),
        "hex", grid.name(place.hex()),
        "rank", place.rank(),
        "city", ifTrue(place.isCity()),
        "capital", ifTrue(place.isCapital()),
        "objective", ifTrue(place.isObjective()),
        "port", place.port().orElse(null),
        "iced", ifTrue(place.isIced()),
        "factories", unless(0, place.factories()),
        "redFactories", unless(0, place.redFactories()),
        "resources", unless(0, place.resources()),
        "oil", unless(0, place.oil()));
  }

  private static Data passage(HexGrid grid, Passage passage) {
    return Data.map(
        "id", passage.id(),
        "name", passage.name(),
        "kind", passage.kind(),
        "ends", ids(passage.ends()),
        "keyHexes", Arrays.stream(passage.keyHexes()).mapToObj(grid::name).toList());
  }

  private static Data label(HexGrid grid, Label label) {
    return Data.map(
        "text", label.text(),
        "kind", label.kind(),
        "hex", grid.name(label.hex()),
        "rank", label.rank());
  }

  static List<String> ids(List<? extends Named> named) {
    return named.stream().map(Named::id).toList();
  }
}
