package org.salient.mapbuilder.internal.generator;

import java.util.List;
import java.util.Optional;

/** What is land, lake and sea in the geodata. */
final class Surface {
  private final Overlay masses;
  private final Overlay lakes;

  Surface(Geodata geodata) {
    masses = Overlay.of(geodata.layer("land"));
    // Most reservoirs were filled after the war.
    lakes =
        Overlay.of(
            geodata.layer("lakes").stream()
                .filter(lake -> !lake.get("featurecla").equals("Reservoir"))
                .toList());
  }

  boolean isSea(Point point) {
    return !masses.covers(point);
  }

  boolean isLake(Point point) {
    return masses.covers(point) && lakes.covers(point);
  }

  boolean isDry(Point point) {
    return masses.covers(point) && !lakes.covers(point);
  }

  /** The number of the continent or island at a point. */
  Optional<Integer> mass(Point point) {
    return masses.covers(point) ? Optional.of(masses.at(point)) : Optional.empty();
  }

  List<Point> dryIn(int hex) {
    return Hexes.samples(hex).stream().filter(this::isDry).toList();
  }

  List<Point> seaIn(int hex) {
    return Hexes.samples(hex).stream().filter(this::isSea).toList();
  }
}
