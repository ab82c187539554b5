package org.salient.mapbuilder.internal.generator;

import java.util.List;
import java.util.Optional;
import org.salient.api.data.Data;
import org.salient.mapbuilder.internal.generator.Hexes.Side;

/** Decides which hexes are land and whose, and which sides between them are water. */
final class Coasts {
  /** Below this share of land a hex is water. Less closes the narrow seas; more eats peninsulas. */
  private static final double LEAST_LAND = 0.38;

  private static final int DATE_LINE = Hexes.GRID.column(Hexes.at(Point.of(180, 0)));

  private final Surface surface;
  private final Borders borders;
  private final Sheet sheet;

  Coasts(Surface surface, Borders borders, Sheet sheet) {
    this.surface = surface;
    this.borders = borders;
    this.sheet = sheet;
  }

  void survey() {
    for (int hex = 0; hex < Hexes.GRID.size(); hex++) {
      List<Point> samples = Hexes.samples(hex);
      double sea = Samples.share(samples, surface::isSea);
      double lake = sea == 1 ? 0 : Samples.share(samples, surface::isLake);
      if (1 - sea - lake >= (lake > sea ? 0.5 : LEAST_LAND)) {
        raise(hex);
      } else if (lake > sea) {
        sheet.terrain[hex] = Sheet.LAKE;
      }
    }
  }

  /** Makes a hex land, with the country and land mass that most of its land belongs to. */
  void raise(int hex) {
    List<Point> dry = surface.dryIn(hex);
    sheet.terrain[hex] = Sheet.CLEAR;
    sheet.mass[hex] = Samples.majority(dry, surface::mass).orElse(-hex);
    sheet.country[hex] = Samples.majority(dry, borders::at).orElse("");
  }

  void correct(List<Data> corrections) {
    for (Data entry : corrections) {
      entry.allowOnly("why", "hexes", "ring", "box", "is", "country");
      String is =
          entry.has("is") ? entry.get("is").asId("surface", List.of("land", "sea", "lake")) : "";
      for (int hex : Outlines.hexes(entry).stream().toArray()) {
        if (is.equals("land")) {
          raise(hex);
        } else if (!is.isEmpty()) {
          sheet.terrain[hex] = is;
        }
        if (entry.has("country")) {
          sheet.country[hex] = borders.id(entry.get("country"));
        }
      }
    }
  }

  /** Gives land that no province covers to the nearest country. */
  void annexStrays() {
    for (int hex : sheet.landWhere(land -> sheet.country[land].isEmpty()).stream().toArray()) {
      sheet.country[hex] =
          Hexes.around(Hexes.centre(hex), 6).stream()
              .map(near -> sheet.country[near])
              .filter(country -> !country.isEmpty())
              .findFirst()
              .orElse("");
    }
  }

  /** Without this, Britain, Sicily and Sumatra would all join the mainland. */
  void partIslands() {
    for (Side side : sheet.landSides()) {
      water(side).ifPresent(feature -> sheet.sides(feature).add(side));
    }
  }

  private Optional<String> water(Side side) {
    // The geodata cuts Siberia and Antarctica in two at 180 degrees.
    boolean cut =
        Hexes.GRID.column(side.hex()) == DATE_LINE
            || Hexes.GRID.column(side.neighbour()) == DATE_LINE;
    if (!cut && sheet.mass[side.hex()] != sheet.mass[side.neighbour()]) {
      return Optional.of(Sheet.SEA);
    }
    List<Point> samples = side.samples();
    if (samples.stream().anyMatch(surface::isDry)) {
      return Optional.empty();
    }
    return Optional.of(Samples.share(samples, surface::isLake) > 0.5 ? Sheet.LAKE : Sheet.SEA);
  }
}
