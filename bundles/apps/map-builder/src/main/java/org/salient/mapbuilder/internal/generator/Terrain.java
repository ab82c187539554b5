package org.salient.mapbuilder.internal.generator;

import java.awt.image.Raster;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import org.salient.api.data.Data;
import org.salient.mapbuilder.internal.generator.Hexes.Side;

/** Tells each land hex's terrain from its land cover, climate and relief. */
final class Terrain {
  // Classes of the land cover picture.
  private static final int LAST_FOREST = 5;
  private static final int OPEN_SHRUB = 7;
  private static final int WOODY_SAVANNA = 8;
  private static final int SAVANNA = 9;
  private static final int GRASS = 10;
  private static final int WETLAND = 11;
  private static final int CROPS = 12;
  private static final int ICE = 15;

  // Classes of the Köppen climate picture.
  private static final Set<Integer> TROPICAL = Set.of(1, 2, 3, 4);
  private static final Set<Integer> ARID = Set.of(7, 8);
  private static final Set<Integer> SUBARCTIC = Set.of(20, 21, 24, 25, 28, 29);
  private static final Set<Integer> POLAR = Set.of(30, 31);
  private static final int OCEAN = 32;

  private static final int SEA_LEVEL = 500;
  private static final int ROUGH_METRES = 290;
  private static final int ROUGH_METRES_IN_A_RANGE = 150;
  private static final int PLATEAU_METRES = 3000;
  private static final int LOWEST_ALPINE_PASS = 1900;
  private static final int LEAST_ALPINE_CLIMB = 1500;

  private final Surface surface;
  private final Sheet sheet;
  private final Raster cover;
  private final Raster climate;
  private final Raster elevation;
  private final Overlay swamps;
  private final Overlay ranges;

  private record Ground(int cover, int climate, int metres, boolean swamp, boolean range) {}

  Terrain(Geodata geodata, Surface surface, Sheet sheet) {
    this.surface = surface;
    this.sheet = sheet;
    cover = geodata.picture("landcover");
    climate = geodata.picture("koppen");
    elevation = geodata.picture("elevation");
    swamps = Overlay.of(geodata.layer("swamps"));
    ranges =
        Overlay.of(
            geodata.layer("physical_regions").stream()
                .filter(region -> region.get("featurecla").equals("Range/mtn"))
                .toList());
  }

  void classify() {
    for (int hex : sheet.land()) {
      List<Ground> ground = surface.dryIn(hex).stream().map(this::ground).toList();
      Site site = sheet.sites.get(hex);
      double latitude = Hexes.centre(hex).latitude();
      if (!ground.isEmpty()) {
        sheet.terrain[hex] =
            site == null
                ? classify(ground, latitude, isMountain(ground))
                : classifyAround(site.row(), ground, latitude);
      }
    }
  }

  /**
   * Armies fight where the place is. A tropical hex is large enough to hold both a harbour's plain
   * and a range, and a large city stands in farmland whatever grows further out.
   */
  private static String classifyAround(Data place, List<Ground> ground, double latitude) {
    int rank = place.get("rank").asInt();
    boolean onThePlain = place.has("port") && rank <= 4 && Math.abs(latitude) < 33;
    String terrain = classify(ground, latitude, !onThePlain && isMountain(ground));
    boolean isCleared =
        place.has("kind") && rank <= 3 && List.of("forest", "jungle", "swamp").contains(terrain);
    return isCleared ? Sheet.CLEAR : terrain;
  }

  private static String classify(List<Ground> ground, double latitude, boolean mountain) {
    boolean desert = mostly(ground, ARID) && Samples.share(ground, g -> g.cover() == CROPS) < 0.25;
    if (latitude < -62 || Samples.share(ground, g -> g.cover() == ICE) >= 0.5) {
      return "ice";
    } else if (mountain) {
      return desert ? "desert-mountain" : "mountain";
    } else if (Samples.share(ground, Ground::swamp) >= 0.5
        || Samples.share(ground, g -> g.cover() == WETLAND) >= 0.3) {
      return "swamp";
    } else if (isTundra(ground, latitude)) {
      return "tundra";
    } else if (desert) {
      return "desert";
    } else if (woodland(ground) >= (latitude > 50 && latitude < 59 ? 0.6 : 0.45)) {
      // The forests of northern Europe were thinner in 1939: much farmland has since grown over.
      return mostly(ground, TROPICAL) ? "jungle" : "forest";
    }
    return Sheet.CLEAR;
  }

  private static boolean isMountain(List<Ground> ground) {
    double mean = ground.stream().mapToInt(Ground::metres).average().orElse(0);
    double variance =
        ground.stream().mapToDouble(g -> (g.metres() - mean) * (g.metres() - mean)).sum()
            / ground.size();
    int rough =
        Samples.share(ground, Ground::range) >= 0.5 ? ROUGH_METRES_IN_A_RANGE : ROUGH_METRES;
    return mean > PLATEAU_METRES || Math.sqrt(variance) >= rough;
  }

  private static boolean isTundra(List<Ground> ground, double latitude) {
    if (mostly(ground, POLAR)) {
      return Math.abs(latitude) > 50;
    }
    return latitude > 55
        && mostly(ground, SUBARCTIC)
        && Samples.share(ground, g -> g.cover() == OPEN_SHRUB || g.cover() == GRASS) > 0.5;
  }

  /** The satellite sees the thin northern forest as savanna. */
  private static double woodland(List<Ground> ground) {
    boolean taiga = mostly(ground, SUBARCTIC);
    return Samples.share(ground, g -> g.cover() >= 1 && g.cover() <= LAST_FOREST)
        + Samples.share(ground, g -> g.cover() == WOODY_SAVANNA) * (taiga ? 1 : 0.6)
        + Samples.share(ground, g -> g.cover() == SAVANNA) * (taiga ? 0.8 : 0);
  }

  private static boolean mostly(List<Ground> ground, Set<Integer> climates) {
    List<Ground> known = ground.stream().filter(g -> g.climate() != OCEAN).toList();
    return Samples.share(known, g -> climates.contains(g.climate())) > 0.5;
  }

  /** Applies corrections to land. One with {@code only} changes just the terrain that it lists. */
  void correct(List<Data> corrections, Collection<String> known) {
    for (Data entry : corrections) {
      entry.allowOnly("why", "hexes", "ring", "box", "is", "only");
      String terrain = entry.get("is").asId("terrain", known);
      List<String> only = entry.get("only").asTexts();
      Outlines.hexes(entry).stream()
          .filter(hex -> sheet.isLand(hex) && (only.isEmpty() || only.contains(sheet.terrain[hex])))
          .forEach(hex -> sheet.terrain[hex] = terrain);
    }
  }

  /** Marks the sides that follow a crest without a pass, high above the valley on one side. */
  void findAlpineSides() {
    for (Side side : sheet.landSides()) {
      if (sheet.terrain[side.hex()].endsWith("mountain")
          && sheet.terrain[side.neighbour()].endsWith("mountain")) {
        IntSummaryStatistics crest = heights(side.samples());
        if (crest.getMin() >= LOWEST_ALPINE_PASS) {
          int valley =
              Math.min(
                  heights(Hexes.samples(side.hex())).getMin(),
                  heights(Hexes.samples(side.neighbour())).getMin());
          if (crest.getMin() - valley >= LEAST_ALPINE_CLIMB) {
            sheet.sides("alpine").add(side);
          }
        }
      }
    }
  }

  private IntSummaryStatistics heights(List<Point> points) {
    return points.stream().mapToInt(point -> ground(point).metres()).summaryStatistics();
  }

  private Ground ground(Point point) {
    double east = (Point.wrap(point.x()) + 180) / 360;
    double south = (90 - point.latitude()) / 180;
    // The elevation picture's samples lie on the grid lines, the others' between them.
    int x = (int) Math.round(east * elevation.getWidth()) % elevation.getWidth();
    int y = (int) Math.round(south * (elevation.getHeight() - 1));
    return new Ground(
        pixel(cover, east, south),
        pixel(climate, east, south),
        Math.max(0, elevation.getSample(x, y, 0) - SEA_LEVEL),
        swamps.covers(point),
        ranges.covers(point));
  }

  private static int pixel(Raster picture, double east, double south) {
    int x = (int) (east * picture.getWidth()) % picture.getWidth();
    return picture.getSample(x, (int) (south * picture.getHeight()), 0);
  }
}
