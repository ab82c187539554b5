package org.salient.oil.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.economy.Item;
import org.salient.model.economy.Production;
import org.salient.model.map.WorldMap;

/**
 * The oil that a power has, the spent units that want it, and what any choice of them would burn.
 */
final class Depot {
  /** Depots are dear to work out, and every check of an answer needs one. */
  private static final Derived<Map<Power, Depot>> LATEST =
      Derived.of("oil.depots", state -> new HashMap<>());

  private final long hash;
  private final int usedUpAt;
  private final List<Unit> thirsty;
  private final Map<String, Integer> costs = new HashMap<>();
  private final Map<String, Integer> regions = new HashMap<>();

  /** Each region's oil, that which is least missed first. */
  private final Map<Integer, List<Item>> oil = new HashMap<>();

  private Depot(State state, Power power) {
    hash = state.hash();
    usedUpAt = Fuel.usedUpAt(state);
    thirsty = thirsty(state, power);
    WorldMap map = Board.of(state).map();
    Pipelines pipelines = new Pipelines(state, power);
    List<Item> barrels = new ArrayList<>(Production.of(state).plan(power).tagged(Item.OIL));
    barrels.removeIf(
        it ->
            it.is(Item.SENT)
                || it.is(Item.STOPPED)
                || it.is(Item.CONSUMED)
                || it.is(Item.RECEIVED, Item.IDLE));
    barrels.sort(Comparator.comparingInt(it -> it.is(Item.IDLE) ? 0 : it.is(Item.SAVED) ? 1 : 2));
    for (Item barrel : barrels) {
      // Traded oil is the power's own only where it arrives.
      int hex = barrel.is(Item.RECEIVED) ? map.locate(barrel.get("destination")) : barrel.hex();
      oil.computeIfAbsent(pipelines.spreadFrom(hex), key -> new ArrayList<>()).add(barrel);
    }
    for (Unit unit : thirsty) {
      costs.put(unit.id(), Fuel.cost(state, unit));
      regions.put(unit.id(), pipelines.regionOf(unit));
    }
  }

  static Depot of(State state, Power power) {
    return state
        .get(LATEST)
        .compute(
            power,
            (key, last) ->
                last != null && last.hash == state.hash() ? last : new Depot(state, power));
  }

  /** A power's spent units that need oil. */
  static List<Unit> thirsty(State state, Power power) {
    return Board.of(state).onMap(power).stream()
        .filter(unit -> unit.isSpent() && Fuel.cost(state, unit) > 0)
        .toList();
  }

  int cost(List<String> units) {
    return units.stream().mapToInt(this::cost).sum();
  }

  int cost(String unit) {
    return costs.getOrDefault(unit, 0);
  }

  boolean reaches(Unit unit) {
    return regions.getOrDefault(unit.id(), Pipelines.NOWHERE) != Pipelines.NOWHERE;
  }

  /**
   * The oil that reorganising some units burns, or nothing if it cannot be paid. The bill is the
   * rounded total, or more where the units are spread over regions that each use up an oil. What no
   * oil serves must round to nothing.
   */
  Optional<List<Item>> bill(List<String> units) {
    Map<Integer, Integer> owed = new TreeMap<>();
    units.forEach(
        unit ->
            owed.merge(regions.getOrDefault(unit, Pipelines.NOWHERE), cost(unit), Integer::sum));
    List<Item> burnt = new ArrayList<>();
    List<Item> tapped = new ArrayList<>();
    int unserved = 0;
    for (Map.Entry<Integer, Integer> region : owed.entrySet()) {
      int left = region.getValue();
      for (Item barrel : oil.getOrDefault(region.getKey(), List.of())) {
        if (left > 0) {
          (left >= usedUpAt ? burnt : tapped).add(barrel);
          left -= Math.min(left, Fuel.ONE);
        }
      }
      unserved += left;
    }
    int due = Fuel.rounded(cost(units));
    while (burnt.size() < due && !tapped.isEmpty()) {
      burnt.add(tapped.remove(0));
    }
    return burnt.size() < due || Fuel.rounded(unserved) > 0 ? Optional.empty() : Optional.of(burnt);
  }

  /** As many units as can be paid for, those that give most for their oil first. */
  List<String> advice() {
    List<String> chosen = new ArrayList<>();
    List<Unit> ranked = new ArrayList<>(thirsty);
    ranked.sort(
        Comparator.comparingDouble(
            unit ->
                (double) cost(unit.id())
                    / Math.max(1, unit.rating("cost") * (unit.has("hq") ? 4 : 1))));
    for (Unit unit : ranked) {
      chosen.add(unit.id());
      if (bill(chosen).isEmpty()) {
        chosen.remove(unit.id());
      }
    }
    return chosen;
  }
}
