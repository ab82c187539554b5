package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.salient.ai.Proposal;
import org.salient.api.decision.Answer;
import org.salient.model.Location;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Course;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;

/** The ships and troops that a plan has not used yet, and where the ships can go. */
final class Fleet {
  private static final int WORK_PER_SURVEY = 150;

  private final Council council;
  private final Chart chart;
  private final Navigation navigation;
  private final List<Unit> free = new ArrayList<>();
  private final Set<Unit> booked = new HashSet<>();
  private final Map<Sort, Scope> scopes = new HashMap<>();
  private final Map<Unit, Scope> byShip = new HashMap<>();
  private @Nullable List<Unit> lifters;

  /** Ships that are alike in this can go to the same places. */
  private record Sort(Location at, String type, int move, int range) {}

  /** A ship's courses: to the boxes of each area, by its id and the lowest first, and to ports. */
  private record Scope(Map<String, List<Course>> boxes, List<Course> ports) {}

  Fleet(Council council, Chart chart) {
    this.council = council;
    this.chart = chart;
    navigation = Navigation.of(council.state());
    for (Unit unit : council.board().onMap(council.power())) {
      if (navigation.canSail(unit) && (unit.hex() >= 0 || unit.has(Ships.CONVOY))) {
        free.add(unit);
      }
    }
  }

  /** The ships of a sort that are ready and have no orders: in port, or convoys anywhere. */
  List<Unit> free(Predicate<Unit> sort) {
    return free.stream().filter(sort).toList();
  }

  /** Units by where they are, in a fixed order. */
  static Collection<List<Unit>> byPlace(List<Unit> units) {
    return grouped(units, Unit::location);
  }

  static <K> Collection<List<Unit>> grouped(List<Unit> units, Function<Unit, K> key) {
    return units.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  /** The ships that have no orders and have room for cargo, whatever their type. */
  List<Unit> lifters() {
    if (lifters == null) {
      lifters = free(ship -> ship.hex() >= 0 && Sealift.of(council.state()).room(ship) > 0);
    }
    return lifters.stream().filter(ship -> !booked.contains(ship)).toList();
  }

  boolean takes(Unit ship, List<Unit> cargo) {
    return Sealift.of(council.state()).stow(List.of(ship), cargo).isPresent();
  }

  /** The order by which a ship that has put to sea takes units off the coast. */
  Proposal pickUp(Unit ship, List<Unit> cargo, String reason) {
    book(cargo);
    return Proposal.of(Answer.assign(Council.ids(cargo), ship.id()), reason);
  }

  boolean isBooked(Unit unit) {
    return booked.contains(unit);
  }

  /** Keeps units from any other use. */
  void book(List<Unit> units) {
    booked.addAll(units);
    free.removeAll(units);
  }

  /** A ship's course to the highest box that it can reach in an area. */
  Optional<Course> highest(Unit ship, SeaArea area) {
    return upTo(Ships.TOP_BOX, ship, area);
  }

  Optional<Course> lowest(Unit ship, SeaArea area) {
    return upTo(0, ship, area);
  }

  private Optional<Course> upTo(int box, Unit ship, SeaArea area) {
    List<Course> boxes =
        chart.steps(ship.location(), area) > ship.move()
            ? null
            : scope(ship).boxes().get(area.id());
    return boxes == null
        ? Optional.empty()
        : Optional.of(boxes.get(Math.min(box, boxes.size() - 1)));
  }

  /** The highest box that a ship can reach in an area, or -1. */
  int box(Unit ship, SeaArea area) {
    return highest(ship, area).map(course -> course.end().box()).orElse(-1);
  }

  /** A ship's courses to other ports. */
  List<Course> ports(Unit ship) {
    return scope(ship).ports();
  }

  private Scope scope(Unit ship) {
    return byShip.computeIfAbsent(
        ship,
        it ->
            scopes.computeIfAbsent(
                new Sort(it.location(), it.type().id(), it.move(), it.rating(Ships.RANGE)),
                sort -> survey(it)));
  }

  private Scope survey(Unit ship) {
    council.desk().spend(WORK_PER_SURVEY);
    Scope scope = new Scope(new HashMap<>(), new ArrayList<>());
    for (Course course : navigation.courses(List.of(ship))) {
      Optional<String> area = course.end().seaArea();
      if (area.isPresent()) {
        scope.boxes().computeIfAbsent(area.get(), key -> new ArrayList<>()).add(course);
      } else if (course.end().hex() != ship.hex()) {
        scope.ports().add(course);
      }
    }
    scope
        .boxes()
        .values()
        .forEach(boxes -> boxes.sort(Comparator.comparingInt(it -> it.end().box())));
    return scope;
  }

  /** The order that sends ships of one port on a course, with any cargo. The chart shows it. */
  Proposal send(List<Unit> force, Course course, String reason) {
    book(force);
    for (Unit ship : force) {
      if (Ships.isShip(ship)) {
        chart.depart(ship);
        chart.arrive(ship, course.end());
      }
    }
    return Proposal.of(Answer.assign(Council.ids(force), course.id()), reason);
  }

  /** Sends ships to a box, those of each port together, or as near to it as the slowest gets. */
  List<Proposal> send(List<Unit> ships, SeaArea area, int box, String reason) {
    List<Proposal> orders = new ArrayList<>();
    for (List<Unit> force : byPlace(ships)) {
      force.stream()
          .filter(Ships::isShip)
          .flatMap(ship -> upTo(box, ship, area).stream())
          .min(Comparator.comparingInt(course -> course.end().box()))
          .ifPresent(course -> orders.add(send(force, course, reason)));
    }
    return orders;
  }
}
