package org.salient.mapbuilder.internal.generator;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.salient.api.data.Data;
import org.salient.mapbuilder.internal.generator.Hexes.Side;

/**
 * Lays rivers along hexsides. A side is river if the straight line between its two hexes crosses
 * the river an odd number of times. That leaves no gaps, and because the line starts from a hex's
 * place where it has one, every city stays on its own bank.
 */
final class Rivers {
  /** Natural Earth's rank of the smallest river that is drawn without being named. */
  private static final int SMALLEST = 7;

  private static final double TO_THE_BANK = 0.2;
  private static final double LONGEST_ESTUARY = 2;
  private static final double WIDEST_GAP = 0.05;

  private final Surface surface;
  private final Sheet sheet;

  Rivers(Surface surface, Sheet sheet) {
    this.surface = surface;
    this.sheet = sheet;
  }

  void lay(Geodata geodata, Data table) {
    table.allowOnly("add", "omit", "drawn");
    List<Feature> rivers = geodata.layer("rivers");
    List<String> added = known(table.get("add"), rivers);
    List<String> omitted = known(table.get("omit"), rivers);
    Map<String, List<List<Point>>> courses = new TreeMap<>();
    for (Feature river : rivers) {
      String name = river.get("name_en").isEmpty() ? river.get("name") : river.get("name_en");
      List<String> names = List.of(name, river.get("name"));
      if ((river.rank() <= SMALLEST || names.stream().anyMatch(added::contains))
          && names.stream().noneMatch(omitted::contains)) {
        courses.computeIfAbsent(name, key -> new ArrayList<>()).addAll(river.parts());
      }
    }
    table
        .get("drawn")
        .asMap()
        .forEach((name, course) -> courses.put(name, List.of(Outlines.line(course))));
    courses.values().forEach(this::lay);
  }

  private static List<String> known(Data names, List<Feature> rivers) {
    List<String> known =
        rivers.stream()
            .flatMap(river -> Stream.of(river.get("name"), river.get("name_en")))
            .toList();
    return names.asList().stream().map(name -> name.asId("river", known)).toList();
  }

  /** Lays one river, given all its reaches. */
  private void lay(List<List<Point>> reaches) {
    Set<Side> crossed = new HashSet<>();
    List<List<Point>> looseEnds = new ArrayList<>();
    for (List<Point> reach : reaches) {
      for (int i = 1; i < reach.size(); i++) {
        cross(reach.get(i - 1), reach.get(i), crossed);
      }
      List<Point> reversed = new ArrayList<>(reach);
      Collections.reverse(reversed);
      splice(reach, looseEnds, crossed);
      splice(reversed, looseEnds, crossed);
    }
    looseEnds.forEach(reach -> runOutToSea(reach, crossed));
    crossed.stream()
        .filter(side -> sheet.isLand(side.hex()) && sheet.isLand(side.neighbour()))
        .filter(side -> !sheet.isWater(side))
        .forEach(sheet.sides("river")::add);
  }

  /** Joins the start of a reach to a loose end that it almost meets, or leaves it loose. */
  private void splice(List<Point> reach, List<List<Point>> looseEnds, Set<Side> crossed) {
    for (int i = 0; i < looseEnds.size(); i++) {
      if (looseEnds.get(i).get(0).distance(reach.get(0)) < WIDEST_GAP) {
        cross(looseEnds.remove(i).get(0), reach.get(0), crossed);
        return;
      }
    }
    looseEnds.add(reach);
  }

  /** The geodata ends a river where its estuary begins, which would leave a dry way round. */
  private void runOutToSea(List<Point> upstream, Set<Side> crossed) {
    Point end = upstream.get(0);
    boolean isMouth =
        Stream.of(end, end.plus(0.12, 0), end.plus(-0.12, 0), end.plus(0, 0.12), end.plus(0, -0.12))
            .anyMatch(surface::isSea);
    Optional<Point> behind = upstream.stream().filter(p -> p.distance(end) > 0.5).findFirst();
    if (isMouth && behind.isPresent()) {
      Hexes.around(behind.get().towards(end, 2), 2).stream()
          .filter(sheet::isSea)
          .map(Hexes::centre)
          .filter(sea -> sea.distance(end) < LONGEST_ESTUARY)
          .findFirst()
          .ifPresent(sea -> cross(end, end.towards(sea, 0.999), crossed));
    }
  }

  private void cross(Point from, Point to, Set<Side> crossed) {
    int reach = 3 + (int) (from.distance(to) / 2);
    for (int hex : Hexes.GRID.within(Hexes.at(from.towards(to, 0.5)), reach)) {
      Point here = from.towards(anchor(hex), 1);
      for (int direction = 1; direction <= 3; direction++) {
        Side side = new Side(hex, direction);
        if (side.neighbour() >= 0) {
          Point there = from.towards(anchor(side.neighbour()), 1);
          if (Line2D.linesIntersect(
                  from.x(), from.y(), to.x(), to.y(), here.x(), here.y(), there.x(), there.y())
              && !crossed.add(side)) {
            crossed.remove(side);
          }
        }
      }
    }
  }

  /** The point that stands for a hex. It is slightly off, so as never to lie exactly on a river. */
  private Point anchor(int hex) {
    Site site = sheet.sites.get(hex);
    Point point = site == null ? Hexes.centre(hex) : bank(site);
    return point.plus(1.7e-5, 1.3e-5);
  }

  /** The geodata is too coarse to tell on which bank a riverside city lies, so its row may. */
  private static Point bank(Site site) {
    Data bank = site.row().get("bank");
    if (bank.isBlank()) {
      return site.point();
    }
    return switch (bank.asId("bank", List.of("N", "E", "S", "W"))) {
      case "N" -> site.point().plus(0, -TO_THE_BANK);
      case "E" -> site.point().plus(TO_THE_BANK, 0);
      case "S" -> site.point().plus(0, TO_THE_BANK);
      default -> site.point().plus(-TO_THE_BANK, 0);
    };
  }
}
