package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.salient.model.Power;
import org.salient.model.map.SeaArea;

/** The convoy points that are still free to carry one power's freight. */
final class Shipping {
  private final Power power;
  private final List<Power> carriers;
  private final Map<Integer, List<Convoy>> free = new HashMap<>();

  /**
   * Takes stock of some convoy points.
   *
   * @param carriers the powers whose points carry any of its freight; another's carry only what
   *     their owner trades to it
   */
  Shipping(Power power, List<Power> carriers, List<Convoy> convoys) {
    this.power = power;
    this.carriers = carriers;
    convoys.stream()
        .sorted(
            Comparator.comparing((Convoy it) -> !it.owner().equals(power))
                .thenComparingInt(it -> it.freight().size()))
        .forEach(it -> free.computeIfAbsent(it.area().index(), key -> new ArrayList<>()).add(it));
  }

  /** The free points in an area: its own first, and of those the least versatile. */
  List<Convoy> in(SeaArea area) {
    return free.getOrDefault(area.index(), List.of());
  }

  boolean mayCarry(Convoy convoy, Consignment load) {
    Power owner = convoy.owner();
    return convoy.freight().contains(load.freight())
        && (owner.equals(power) || carriers.contains(owner) || owner.id().equals(load.giver()));
  }

  boolean hasRoom(SeaArea area, Consignment load) {
    return in(area).stream().anyMatch(convoy -> mayCarry(convoy, load));
  }

  /** Takes a point in an area for each load, in their order. The caller knows that they fit. */
  List<Convoy> book(SeaArea area, List<Consignment> loads) {
    Map<Integer, Convoy> booked = new TreeMap<>();
    for (Convoy convoy : in(area)) {
      fill(convoy, loads, booked, new BitSet());
    }
    in(area).removeAll(booked.values());
    return List.copyOf(booked.values());
  }

  /** Finds a load for a point, if need be by handing that load's point another. */
  private boolean fill(
      Convoy convoy, List<Consignment> loads, Map<Integer, Convoy> booked, BitSet tried) {
    for (int load = 0; load < loads.size(); load++) {
      if (!tried.get(load) && mayCarry(convoy, loads.get(load))) {
        tried.set(load);
        Convoy holder = booked.get(load);
        if (holder == null || fill(holder, loads, booked, tried)) {
          booked.put(load, convoy);
          return true;
        }
      }
    }
    return false;
  }
}
