package org.salient.mapbuilder.internal.generator;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.salient.api.data.Data;
import org.salient.api.data.Names;

/** Finds the hexes of the regions in the table {@code regions}. */
final class Regions {
  private final Surface surface;
  private final Borders borders;
  private final Sheet sheet;
  private final Map<String, Feature> overlays = new LinkedHashMap<>();

  Regions(Geodata geodata, Surface surface, Borders borders, Sheet sheet) {
    this.surface = surface;
    this.borders = borders;
    this.sheet = sheet;
    geodata.layer("regions_1939").forEach(overlay -> overlays.put(overlay.get("name"), overlay));
  }

  /** The document {@code map/regions}. */
  Data document(Data table) {
    Data regions = Data.EMPTY_MAP;
    for (Map.Entry<String, Data> region : table.asMap().entrySet()) {
      Data entry = region.getValue();
      entry.allowOnly("aliases", "countries", "in", "overlays", "ring", "box", "hexes", "except");
      BitSet hexes = hexes(entry);
      List<String> countries = ids(entry.get("countries"));
      if (hexes.isEmpty() && countries.isEmpty()) {
        throw entry.error(region.getKey() + " covers no hex");
      }
      regions =
          regions.with(
              Names.fold(region.getKey()),
              Data.map("name", region.getKey(), "aliases", entry.get("aliases"))
                  .with("countries", countries.isEmpty() ? null : countries)
                  .with("hexes", hexes.isEmpty() ? null : Notation.hexes(hexes)));
    }
    return regions;
  }

  private BitSet hexes(Data entry) {
    BitSet hexes = Outlines.hexes(entry);
    List<String> countries = ids(entry.get("in"));
    for (Data name : entry.get("overlays").asList()) {
      Path2D shape = overlay(name).outline();
      Rectangle2D bounds = shape.getBounds2D();
      hexes.or(
          sheet.landWhere(
              hex -> countries.contains(sheet.country[hex]) && isIn(hex, shape, bounds)));
    }
    Arrays.stream(Outlines.listed(entry.get("except"))).forEach(hexes::clear);
    hexes.and(sheet.landWhere(hex -> countries.contains(sheet.country[hex])));
    return hexes;
  }

  private Feature overlay(Data name) {
    return Objects.requireNonNull(overlays.get(name.asId("overlay", overlays.keySet())));
  }

  /** A place decides for its hex; otherwise most of the hex's own country's land does. */
  private boolean isIn(int hex, Path2D shape, Rectangle2D bounds) {
    Point centre = Hexes.centre(hex);
    if (!bounds.intersects(centre.x() - 1, centre.y() - 1, 2, 2)) {
      return false;
    }
    Site site = sheet.sites.get(hex);
    if (site != null) {
      // A port may lie just off the overlay's coast.
      return shape.intersects(site.point().x() - 0.03, site.point().y() - 0.03, 0.06, 0.06);
    }
    Optional<String> country = Optional.of(sheet.country[hex]);
    List<Point> own =
        surface.dryIn(hex).stream().filter(p -> borders.at(p).equals(country)).toList();
    return Samples.share(own, point -> shape.contains(point.x(), point.y())) >= 0.5;
  }

  private List<String> ids(Data names) {
    return names.asTexts().stream()
        .map(name -> borders.id(Data.of(name).at(names.origin())))
        .toList();
  }
}
