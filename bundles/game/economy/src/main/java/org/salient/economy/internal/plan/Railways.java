package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.Zoc;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Navigation;

/**
 * Where one power's freight can go overland. It crosses the land of its side, of neutral minors and
 * of its trading partners. It may enter an enemy zone of control, but not leave one unless a
 * friendly unit stands there.
 */
final class Railways {
  /** A set of hexes between which trains run freely, with the areas off its ports. */
  private record Zone(int id, List<Integer> seas) {}

  private final Board board;
  private final WorldMap map;
  private final Zoc zoc;
  private final Navigation navigation;
  private final Power power;
  private final List<String> partners;

  /** The home countries of the major powers that the scenario leaves out. They are closed. */
  private final BitSet absentPowers = new BitSet();

  private final Map<Integer, Zone> zoneOfHex = new HashMap<>();
  private final Map<Integer, List<Integer>> zonesInto = new HashMap<>();
  private final Map<Integer, List<Integer>> seasInto = new HashMap<>();
  private final Map<Integer, List<Integer>> seasFrom = new HashMap<>();

  Railways(State state, Power power, List<String> partners) {
    board = Board.of(state);
    map = board.map();
    zoc = Zoc.of(state);
    navigation = Navigation.of(state);
    this.power = power;
    this.partners = partners;
    for (Power other : board.powers().all()) {
      if (!board.powers().inPlay().contains(other)) {
        other
            .homeCountries()
            .forEach(
                home -> map.countries().find(home).ifPresent(it -> absentPowers.set(it.index())));
      }
    }
  }

  /** The zone of a load that starts in a hex. */
  int zone(int hex) {
    return zoneAt(hex).id();
  }

  /** The zones from which a train reaches a hex. */
  List<Integer> zonesInto(int hex) {
    return zonesInto.computeIfAbsent(
        hex, key -> feeders(hex).map(Zone::id).distinct().sorted().toList());
  }

  /** The areas in which a load can embark. One on a coast needs no port. */
  List<Integer> seasFrom(int hex) {
    return seasFrom.computeIfAbsent(
        hex,
        key ->
            Stream.concat(zoneAt(hex).seas().stream(), shore(hex).stream())
                .distinct()
                .sorted()
                .toList());
  }

  /** The areas from which a load can land and reach a hex. */
  List<Integer> seasInto(int hex) {
    return seasInto.computeIfAbsent(
        hex,
        key ->
            feeders(hex)
                .distinct()
                .flatMap(zone -> zone.seas().stream())
                .distinct()
                .sorted()
                .toList());
  }

  /** The areas off a hex where a load starts. */
  List<Integer> shore(int hex) {
    return isPort(hex) ? harbour(hex) : map.seaAreas(hex).stream().map(SeaArea::index).toList();
  }

  /** The areas off a port, and none for any other hex. */
  List<Integer> harbour(int hex) {
    return isPort(hex)
        ? navigation.approaches(power, hex).stream().map(SeaArea::index).toList()
        : List.of();
  }

  /** The shortest line from a hex to a goal, both included. The caller knows that one is open. */
  List<Integer> line(int start, IntPredicate goal) {
    return Paths.shortest(
        start,
        goal,
        hex ->
            hex == start || isOpen(hex) ? tracks(hex).filter(this::mayEnter) : IntStream.empty());
  }

  boolean isOpen(int hex) {
    return mayEnter(hex)
        && (!zoc.isEnemyZoc(hex, power) || board.unitsAt(hex).stream().anyMatch(Unit::isLand));
  }

  private boolean mayEnter(int hex) {
    Power holder = board.controller(hex).orElse(null);
    if (holder == null
        ? absentPowers.get(Math.max(0, map.countryIndex(hex)))
        : !isWelcome(holder)) {
      return false;
    }
    for (Unit unit : board.unitsAt(hex)) {
      if (unit.isLand() && board.powers().atWar(power, unit.power())) {
        return false;
      }
    }
    return true;
  }

  private boolean isWelcome(Power holder) {
    return !board.powers().atWar(power, holder)
        && (holder.side().equals(power.side()) || partners.contains(holder.id()));
  }

  private boolean isPort(int hex) {
    return map.place(hex).filter(Place::isPort).isPresent();
  }

  private IntStream tracks(int hex) {
    return IntStream.range(0, HexGrid.DIRECTIONS)
        .filter(side -> map.hasRail(hex, side))
        .map(side -> map.neighbour(hex, side));
  }

  private Stream<Zone> feeders(int hex) {
    return IntStream.concat(IntStream.of(hex), tracks(hex).filter(this::isOpen))
        .mapToObj(this::zoneAt);
  }

  private Zone zoneAt(int hex) {
    Zone known = zoneOfHex.get(hex);
    return known != null ? known : flood(hex);
  }

  private Zone flood(int start) {
    Set<Integer> seas = new TreeSet<>();
    List<Integer> hexes = new ArrayList<>(List.of(start));
    BitSet seen = new BitSet();
    seen.set(start);
    boolean open = isOpen(start);
    for (int index = 0; index < hexes.size(); index++) {
      int hex = hexes.get(index);
      seas.addAll(harbour(hex));
      for (int side = 0; open && side < HexGrid.DIRECTIONS; side++) {
        int next = map.neighbour(hex, side);
        if (map.hasRail(hex, side) && !seen.get(next) && isOpen(next)) {
          seen.set(next);
          hexes.add(next);
        }
      }
    }
    Zone zone = new Zone(Collections.min(hexes), List.copyOf(seas));
    hexes.forEach(hex -> zoneOfHex.put(hex, zone));
    return zone;
  }
}
