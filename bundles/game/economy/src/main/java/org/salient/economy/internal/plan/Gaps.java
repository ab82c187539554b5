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
import org.salient.model.economy.Pin;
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
  record Way(Consignment load, Item outlet, List<SeaArea> areas, List<SeaArea> missing, int cost) {}

  /** The cost of reaching each area from a load, and the area before it. */
  private record Reach(int[] cost, int[] before) {}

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
    danger =
        carrier.map.seaAreas().stream()
            .mapToLong(
                sea ->
                    sea.ports().stream()
                        .filter(it -> planner.board.isEnemyHex(it.hex(), power))
                        .count())
            .mapToInt(ports -> (int) Math.min(MOST_DANGER, ENEMY_PORT * ports))
            .toArray();
  }

  /** The loads that would go to a factory or depot if they could. */
  List<Consignment> idleLoads() {
    return dispatch.waiting().stream().filter(load -> !dispatch.isPinned(load, Pin.SAVE)).toList();
  }

  List<Item> idleOutlets() {
    return dispatch.vacant().stream().filter(outlet -> !outlet.is(Outlets.STORE)).toList();
  }

  Optional<Way> cheapest(List<Consignment> loads, List<Item> outlets) {
    return ways(loads, outlets).min(Comparator.comparingInt(Way::cost));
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
    List<Consignment> loads = new ArrayList<>(idleLoads());
    loads.removeIf(load -> load.item().is(Item.STOCK));
    List<Item> outlets = new ArrayList<>(idleOutlets());
    Comparator<Way> best =
        Comparator.comparingInt(it -> it.cost() / points(it.load(), it.outlet(), open));
    for (Optional<Way> next = ways(loads, outlets).min(best);
        next.isPresent();
        next = ways(loads, outlets).min(best)) {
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
      open.removeIf(bonus -> earns(way.load(), way.outlet(), bonus));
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
    return 1
        + bonuses.stream()
            .filter(it -> earns(load, outlet, it))
            .mapToInt(it -> Math.max(0, it.reward().amount()))
            .sum();
  }

  private static boolean earns(Consignment load, Item outlet, Bonus bonus) {
    return outlet.is(Item.FACTORY) && bonus.startsAt(load.hex()) && bonus.endsAt(outlet.hex());
  }

  private Stream<Way> ways(List<Consignment> loads, List<Item> outlets) {
    List<Way> ways = new ArrayList<>();
    for (Consignment load : loads) {
      Reach reach =
          reaches.computeIfAbsent(load.hex() + load.freight() + load.giver(), key -> reach(load));
      for (Item outlet : outlets) {
        if (load.suits(outlet)) {
          carrier.railways.seasInto(outlet.hex()).stream()
              .filter(sea -> reach.cost()[sea] < NO_WAY)
              .min(Comparator.comparingInt(sea -> reach.cost()[sea]))
              .ifPresent(last -> ways.add(way(load, outlet, reach, last)));
        }
      }
    }
    return ways.stream();
  }

  private Way way(Consignment load, Item outlet, Reach reach, int last) {
    List<SeaArea> areas = new ArrayList<>();
    for (int sea = last; sea >= 0; sea = reach.before()[sea]) {
      areas.add(0, carrier.sea(sea));
    }
    List<SeaArea> missing = areas.stream().filter(area -> !spare.hasRoom(area, load)).toList();
    return new Way(load, outlet, areas, missing, reach.cost()[last]);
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
