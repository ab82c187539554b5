package org.salient.economy.internal.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.model.Power;
import org.salient.model.economy.Bonus;
import org.salient.model.economy.Item;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.ConvoyChain;

/** The convoy points that a power lacks: why things are idle, and which chains to lay next. */
final class Gaps {
  /** What a missing point counts for in the choice of a way, against 1 for a spare one. */
  private static final int MISSING = 10;

  /**
   * What each enemy port on an area's coast adds for a missing point, and the most that they do.
   */
  private static final int ENEMY_PORT = 3;

  private static final int MOST_DANGER = 15;
  private static final int NO_WAY = Integer.MAX_VALUE;

  /** The cheapest way to complete a chain from a load to an outlet. */
  record Way(Consignment load, Item outlet, List<SeaArea> areas, List<SeaArea> missing) {}

  /** The cost of reaching each area from a load, and the area before it. */
  private record Reach(int[] cost, int[] before) {
    /** The cheapest of some areas, or -1 if none is reached. */
    int cheapest(List<Integer> seas) {
      int best = -1;
      for (int sea : seas) {
        best = cost[sea] < (best < 0 ? NO_WAY : cost[best]) ? sea : best;
      }
      return best;
    }
  }

  private final Planner planner;
  private final Carrier carrier;
  private final Dispatch dispatch;
  private final Shipping spare;
  private final int[] danger;
  private final Map<String, Reach> reaches = new HashMap<>();

  Gaps(Planner planner, Power power) {
    this.planner = planner;
    carrier = planner.carrier(power);
    dispatch = planner.dispatch(power);
    spare = carrier.shipping(planner.spare(power));
    danger = new int[carrier.map.seaAreas().size()];
    for (SeaArea sea : carrier.map.seaAreas()) {
      for (Place port : sea.ports()) {
        if (planner.board.isEnemyHex(port.hex(), power)) {
          danger[sea.index()] = Math.min(MOST_DANGER, danger[sea.index()] + ENEMY_PORT);
        }
      }
    }
  }

  List<Item> idleOutlets() {
    return dispatch.vacant();
  }

  Optional<Way> cheapest(List<Consignment> loads, List<Item> outlets) {
    return best(loads, outlets, List.of());
  }

  /** Whether a load could reach one of the outlets, by rail or on spare convoys. */
  boolean canDeliver(Consignment load, List<Item> outlets) {
    Railways railways = carrier.railways;
    return outlets.stream()
            .anyMatch(it -> railways.zonesInto(it.hex()).contains(railways.zone(load.hex())))
        || cheapest(List.of(load), outlets).filter(way -> way.missing().isEmpty()).isPresent();
  }

  /** The chains that carry something now, and then the further ones that pay best. */
  List<ConvoyChain> chains() {
    List<ConvoyChain> chains = new ArrayList<>();
    List<Bonus> open = new ArrayList<>(dispatch.bonuses());
    planner.dispatches().values().stream()
        .flatMap(each -> each.shipments().stream())
        .sorted(
            Comparator.comparingInt(
                it -> it.convoys().size() / points(it.load(), it.outlet(), open)))
        .forEach(it -> add(chains, it.convoys(), List.of(), it.load()));
    open.removeIf(bonus -> dispatch.earner(bonus).isPresent());
    List<Consignment> loads = new ArrayList<>(dispatch.idleLoads());
    loads.removeIf(load -> load.item().is(Item.STOCK));
    List<Item> outlets = new ArrayList<>(idleOutlets());
    for (Optional<Way> next = best(loads, outlets, open);
        next.isPresent();
        next = best(loads, outlets, open)) {
      Way way = next.get();
      List<Convoy> taken =
          way.areas().stream()
              .filter(area -> !way.missing().contains(area))
              .map(area -> spare.book(area, List.of(way.load())).get(0))
              .toList();
      add(chains, taken, way.missing(), way.load());
      if (!taken.isEmpty()) {
        reaches.clear();
      }
      loads.remove(way.load());
      outlets.remove(way.outlet());
      open.removeIf(bonus -> way.load().earns(bonus, way.outlet()));
    }
    return chains;
  }

  private void add(
      List<ConvoyChain> chains, List<Convoy> there, List<SeaArea> missing, Consignment load) {
    Stream<SeaArea> own =
        there.stream().filter(it -> it.owner().equals(carrier.power)).map(Convoy::area);
    List<SeaArea> areas = Stream.concat(own, missing.stream()).toList();
    if (!areas.isEmpty()) {
      chains.add(new ConvoyChain(areas, load.freight(), 1));
    }
  }

  private static int points(Consignment load, Item outlet, List<Bonus> bonuses) {
    int points = 1;
    for (Bonus bonus : bonuses) {
      points += load.earns(bonus, outlet) ? Math.max(0, bonus.reward().amount()) : 0;
    }
    return points;
  }

  /** The way that costs least for each point that it brings. */
  private Optional<Way> best(List<Consignment> loads, List<Item> outlets, List<Bonus> bonuses) {
    Optional<Way> best = Optional.empty();
    int least = NO_WAY;
    for (Consignment load : loads) {
      Reach reach =
          reaches.computeIfAbsent(load.hex() + load.freight() + load.giver(), key -> reach(load));
      for (Item outlet : outlets) {
        int last =
            load.suits(outlet) ? reach.cheapest(carrier.railways.seasInto(outlet.hex())) : -1;
        int cost = last < 0 ? NO_WAY : reach.cost()[last] / points(load, outlet, bonuses);
        if (cost < least) {
          least = cost;
          best = Optional.of(way(load, outlet, reach, last));
        }
      }
    }
    return best;
  }

  private Way way(Consignment load, Item outlet, Reach reach, int last) {
    List<SeaArea> areas = new ArrayList<>();
    for (int sea = last; sea >= 0; sea = reach.before()[sea]) {
      areas.add(0, carrier.sea(sea));
    }
    List<SeaArea> missing = areas.stream().filter(area -> !spare.hasRoom(area, load)).toList();
    return new Way(load, outlet, areas, missing);
  }

  private Reach reach(Consignment load) {
    int[] toll = new int[danger.length];
    Arrays.setAll(toll, sea -> spare.hasRoom(carrier.sea(sea), load) ? 1 : MISSING + danger[sea]);
    Reach reach = new Reach(new int[toll.length], new int[toll.length]);
    Arrays.fill(reach.cost(), NO_WAY);
    Arrays.fill(reach.before(), -1);
    Deque<Integer> queue = new ArrayDeque<>(carrier.railways.seasFrom(load.hex()));
    queue.forEach(sea -> reach.cost()[sea] = toll[sea]);
    while (!queue.isEmpty()) {
      int sea = queue.poll();
      for (int next : carrier.neighbours(sea)) {
        if (reach.cost()[sea] + toll[next] < reach.cost()[next]) {
          reach.cost()[next] = reach.cost()[sea] + toll[next];
          reach.before()[next] = sea;
          queue.add(next);
        }
      }
    }
    return reach;
  }
}
