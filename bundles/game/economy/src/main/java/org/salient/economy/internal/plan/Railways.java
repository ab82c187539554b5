package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  private final BitSet hosts = new BitSet();
  private final List<Zone> zones = new ArrayList<>();

  /** Each hex's position among the zones, counted from 1, or 0 until it is flooded. */
  private final char[] zoneOfHex;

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
    zoneOfHex = new char[map.size()];
    board.powers().all().stream().filter(this::isWelcome).forEach(it -> hosts.set(it.index()));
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
        hex, key -> feeders(hex).stream().map(Zone::id).sorted().toList());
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
    return seasInto.computeIfAbsent(hex, key -> seasOf(feeders(hex)));
  }

  private static List<Integer> seasOf(List<Zone> zones) {
    return zones.size() == 1
        ? zones.get(0).seas()
        : zones.stream().flatMap(zone -> zone.seas().stream()).distinct().sorted().toList();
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
    int holder = board.controllerIndex(hex);
    if (holder < 0 ? absentPowers.get(Math.max(0, map.countryIndex(hex))) : !hosts.get(holder)) {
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

  /** An open hex shares its zone with all its open neighbours. */
  private List<Zone> feeders(int hex) {
    return isOpen(hex)
        ? List.of(zoneAt(hex))
        : IntStream.concat(IntStream.of(hex), tracks(hex).filter(this::isOpen))
            .mapToObj(this::zoneAt)
            .distinct()
            .toList();
  }

  private Zone zoneAt(int hex) {
    return zoneOfHex[hex] > 0 ? zones.get(zoneOfHex[hex] - 1) : flood(hex);
  }

  private Zone flood(int start) {
    char number = (char) (zones.size() + 1);
    BitSet seas = new BitSet();
    int[] queue = {start};
    int size = 1;
    int least = start;
    zoneOfHex[start] = number;
    boolean open = isOpen(start);
    for (int head = 0; head < size; head++) {
      int hex = queue[head];
      least = Math.min(least, hex);
      harbour(hex).forEach(seas::set);
      for (int side = 0; open && side < HexGrid.DIRECTIONS; side++) {
        int next = map.hasRail(hex, side) ? map.neighbour(hex, side) : hex;
        if (zoneOfHex[next] != number && isOpen(next)) {
          zoneOfHex[next] = number;
          queue = size < queue.length ? queue : Arrays.copyOf(queue, 2 * size);
          queue[size++] = next;
        }
      }
    }
    Zone zone = new Zone(least, seas.stream().boxed().toList());
    zones.add(zone);
    return zone;
  }
}
