package org.salient.staff.internal.sea;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.Supply;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Navigation;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** The sea lanes by which a power's troops overseas are supplied, or should be. */
final class Lifelines {
  /** Troops draw their supply from a port within this many hexes. */
  private static final int FROM_PORT = 6;

  /** The steps that a lane would go out of its way to avoid an area that is cut. */
  private static final int DETOUR = 3;

  private static final int WORK_PER_ARMY = 100;

  private final Council council;
  private final Power power;
  private final Navigation navigation;
  private final int[] cost;
  private final int[] homeward;

  /**
   * One lane.
   *
   * @param areas from the troops' coast to a home port
   * @param worth the worth of the troops
   */
  record Lane(Place port, List<SeaArea> areas, double worth) {}

  private Lifelines(Council council, Power power) {
    this.council = council;
    this.power = power;
    navigation = Navigation.of(council.state());
    cost = new int[council.map().seaAreas().size()];
    homeward = new int[cost.length];
    Arrays.fill(cost, Chart.FAR);
    Arrays.fill(homeward, -1);
    survey();
  }

  /** A power's lanes to the ports that pass a test. */
  static List<Lane> of(Council council, Power power, Predicate<Place> ports) {
    Map<Place, List<Unit>> armies = overseas(council, power, ports);
    if (armies.isEmpty()) {
      return List.of();
    }
    Lifelines lifelines = new Lifelines(council, power);
    List<Lane> lanes = new ArrayList<>();
    armies.forEach((port, units) -> lifelines.lane(port, Worth.of(units)).ifPresent(lanes::add));
    return lanes;
  }

  /** The troops that have no supply by land, by their nearest port. */
  private static Map<Place, List<Unit>> overseas(
      Council council, Power power, Predicate<Place> ports) {
    Board board = council.board();
    Map<Place, List<Unit>> armies = new LinkedHashMap<>();
    for (Unit unit : board.onMap(power)) {
      if (unit.isLand() && unit.hex() >= 0 && !isAtHome(board, unit)) {
        Coasts.of(council.state()).hinterland(unit.hex()).stream()
            .takeWhile(place -> board.map().distance(unit.hex(), place.hex()) <= FROM_PORT)
            .filter(Place::isPort)
            .min(Comparator.comparing(place -> !board.isFriendlyHex(place.hex(), power)))
            .ifPresent(port -> armies.computeIfAbsent(port, key -> new ArrayList<>()).add(unit));
      }
    }
    armies.keySet().removeIf(ports.negate());
    armies.values().removeIf(units -> isSuppliedByLand(council, units.get(0)));
    return armies;
  }

  private static boolean isAtHome(Board board, Unit unit) {
    return board.map().country(unit.hex()).filter(it -> it.id().equals(unit.country())).isPresent();
  }

  private static boolean isSuppliedByLand(Council council, Unit unit) {
    council.desk().spend(WORK_PER_ARMY);
    Supply supply = Supply.of(council.state());
    if (!supply.isSupplied(unit)) {
      return false;
    }
    List<Integer> path = supply.trace(unit).path();
    return IntStream.range(1, path.size())
        .allMatch(step -> council.map().distance(path.get(step - 1), path.get(step)) <= 1);
  }

  /** Finds the cheapest way from every area to a home port. */
  private void survey() {
    List<SeaArea> areas = council.map().seaAreas();
    int[] toll = areas.stream().mapToInt(this::toll).toArray();
    Deque<SeaArea> open = new ArrayDeque<>();
    for (Place port : Coasts.of(council.state()).ports()) {
      for (SeaArea area :
          isSource(port) ? council.map().seaAreas(port.hex()) : List.<SeaArea>of()) {
        if (cost[area.index()] == Chart.FAR) {
          cost[area.index()] = toll[area.index()];
          open.add(area);
        }
      }
    }
    while (!open.isEmpty()) {
      SeaArea area = open.remove();
      for (SeaArea next : area.neighbours()) {
        int further = cost[area.index()] + toll[next.index()];
        if (further < cost[next.index()] && navigation.isOpen(power, next, area)) {
          cost[next.index()] = further;
          homeward[next.index()] = area.index();
          open.add(next);
        }
      }
    }
  }

  private int toll(SeaArea area) {
    return navigation.carriesSupply(power, area) ? 1 : DETOUR;
  }

  private boolean isSource(Place port) {
    Board board = council.board();
    return port.isCity()
        && board
            .controller(port.hex())
            .filter(holder -> board.powers().cooperate(power, holder))
            .flatMap(
                holder ->
                    board
                        .map()
                        .country(port.hex())
                        .map(it -> holder.homeCountries().contains(it.id())))
            .orElse(false);
  }

  private Optional<Lane> lane(Place port, double worth) {
    return council.map().seaAreas(port.hex()).stream()
        .filter(area -> cost[area.index()] < Chart.FAR)
        .min(Comparator.comparingInt(area -> cost[area.index()]))
        .map(
            first ->
                IntStream.iterate(first.index(), index -> index >= 0, index -> homeward[index])
                    .mapToObj(council.map().seaAreas()::get)
                    .toList())
        .map(areas -> new Lane(port, areas, worth));
  }
}
