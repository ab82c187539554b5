package org.salient.staff.internal.sea;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Ships;

/** The ships that may come to a sea area for a landing, and the box that each would take. */
final class Squadrons {
  /** What a point of a warship's weight counts for beside one of bombardment. */
  private static final double COVER = 0.1;

  private final SeaArea area;
  private final ToIntFunction<Unit> boxes;
  private final int haze;

  /** Warships of one port that sail together. */
  private record Squadron(List<Unit> ships, int box, double use) {}

  private Squadrons(SeaArea area, ToIntFunction<Unit> boxes, int haze) {
    this.area = area;
    this.boxes = boxes;
    this.haze = haze;
  }

  /** The whole fleet, with no limit on its moves. */
  static Squadrons all(Fleet fleet, SeaArea area) {
    return new Squadrons(area, ship -> fleet.box(ship, area), 0);
  }

  /**
   * The transports of some ports, with the warships that can keep them company. Each move that is
   * left brings the warships of a port by themselves.
   *
   * @param haze what the weather takes from each ship's bombardment
   */
  static Squadrons of(Fleet fleet, SeaArea area, List<List<Unit>> transports, int moves, int haze) {
    Map<Unit, Integer> boxes = new HashMap<>();
    Squadrons squadrons = new Squadrons(area, ship -> boxes.getOrDefault(ship, -1), haze);
    List<Unit> warships = fleet.free(ship -> Ships.isCombatant(ship) && fleet.box(ship, area) > 0);
    Map<Integer, Double> alongside = new HashMap<>();
    for (List<Unit> convoy : transports) {
      int port = convoy.get(0).hex();
      int box = convoy.stream().mapToInt(ship -> fleet.box(ship, area)).min().orElseThrow();
      Squadron escort =
          squadrons.form(fleet, warships.stream().filter(it -> it.hex() == port).toList(), box);
      alongside.put(port, escort.use());
      convoy.forEach(ship -> boxes.put(ship, box));
      escort.ships().forEach(ship -> boxes.put(ship, box));
    }
    Fleet.byPlace(warships).stream()
        .map(ships -> squadrons.best(fleet, ships))
        .sorted(
            Comparator.comparingDouble(
                it -> alongside.getOrDefault(it.ships().get(0).hex(), 0.0) - it.use()))
        .limit(moves - transports.size())
        .forEach(it -> it.ships().forEach(ship -> boxes.put(ship, it.box())));
    return squadrons;
  }

  /** A higher box gives the guns more effect, but leaves the slow ships behind. */
  private Squadron best(Fleet fleet, List<Unit> ships) {
    return IntStream.iterate(Ships.TOP_BOX, box -> box > 0, box -> box - 1)
        .mapToObj(box -> form(fleet, ships, box))
        .max(Comparator.comparingDouble(Squadron::use))
        .orElseThrow();
  }

  private Squadron form(Fleet fleet, List<Unit> ships, int box) {
    List<Unit> able = ships.stream().filter(ship -> fleet.box(ship, area) >= box).toList();
    double guns = able.stream().mapToDouble(ship -> guns(ship, box)).sum();
    return new Squadron(able, box, guns + COVER * Ratings.might(able));
  }

  SeaArea area() {
    return area;
  }

  /** The box for a ship in port, or -1 if it does not come. */
  int box(Unit ship) {
    return boxes.applyAsInt(ship);
  }

  double guns(Unit ship, int box) {
    return Math.max(0, Ratings.guns(ship, box) - haze);
  }
}
