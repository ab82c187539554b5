package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Plan;
import org.salient.model.economy.Statistic;
import org.salient.model.map.HexGrid;
import org.salient.model.map.SeaArea;

/** A power's plan. Only the routes of {@link #data} read the state again, so ask for it at once. */
final class PowerPlan implements Plan {
  private final Planner planner;
  private final Power power;
  private final Accounts accounts;
  private final List<Item> items;
  private final List<Statistic> statistics;
  private final int baseMultiple;

  PowerPlan(Planner planner, Power power) {
    this.planner = planner;
    this.power = power;
    Rows rows = new Rows(planner, power);
    accounts = new Accounts(planner, power);
    items =
        Stream.of(rows.resources(), rows.factories(), rows.convoys(), accounts.rows(rows))
            .flatMap(List::stream)
            .toList();
    List<Statistic> lines = planner.state.query(Economy.STATISTICS, power, Statistics.ALL);
    List<String> groups = lines.stream().map(Statistic::group).distinct().toList();
    statistics =
        lines.stream().sorted(Comparator.comparingInt(it -> groups.indexOf(it.group()))).toList();
    baseMultiple = Multiples.base(planner.state, power);
  }

  @Override
  public Power power() {
    return power;
  }

  @Override
  public List<Item> items() {
    return items;
  }

  @Override
  public List<Statistic> statistics() {
    return statistics;
  }

  @Override
  public int productionPoints() {
    return accounts.productionPoints();
  }

  @Override
  public int multiple() {
    return accounts.multiple().value();
  }

  @Override
  public int buildPoints() {
    return Math.max(0, Accounts.sum(tagged(Item.BUILD_POINTS)));
  }

  @Override
  public Data data() {
    List<Data> lines = new ArrayList<>(List.of(Data.map("label", "Base", "value", baseMultiple)));
    accounts
        .multiple()
        .lines()
        .forEach(it -> lines.add(Data.map("label", it.label(), "value", it.after() - it.before())));
    return Data.map("power", power.id())
        .with("productionPoints", productionPoints())
        .with("multiple", multiple())
        .with("multipleLines", lines)
        .with("buildPoints", buildPoints())
        .with("statistics", statistics.stream().map(this::line).toList())
        .with("items", itemsWithRoutes())
        .with(
            "seaAreas",
            planner.board.map().seaAreas().stream().flatMap(it -> traffic(it).stream()).toList());
  }

  private Data line(Statistic statistic) {
    return Data.map("id", statistic.id(), "group", statistic.group(), "label", statistic.label())
        .with("hint", statistic.hint())
        .with("value", statistic.value(this))
        .with("items", statistic.items(this).stream().map(Item::id).toList());
  }

  private List<Data> itemsWithRoutes() {
    Set<String> ids = items.stream().map(Item::id).collect(Collectors.toSet());
    Map<String, Data> routes = new HashMap<>();
    planner
        .dispatches()
        .forEach(
            (user, dispatch) ->
                dispatch.shipments().stream()
                    .filter(it -> ids.contains(it.load().item().id()))
                    .forEach(
                        it ->
                            routes.put(it.load().item().id(), Legs.of(planner.carrier(user), it))));
    HexGrid grid = planner.board.map().grid();
    return items.stream().map(it -> it.data(grid).with("route", routes.get(it.id()))).toList();
  }

  /** The convoys in an area that this power owns or could borrow, and what they carry. */
  private Optional<Data> traffic(SeaArea area) {
    Map<Power, Integer> points = new LinkedHashMap<>();
    planner.convoys.stream()
        .filter(it -> it.area().equals(area))
        .filter(it -> it.owner().equals(power) || planner.carrier(power).mayBorrow(it))
        .forEach(it -> points.merge(it.owner(), 1, Integer::sum));
    Map<Power, Integer> used = new HashMap<>();
    List<Data> cargo = new ArrayList<>();
    for (Map.Entry<Power, Dispatch> user : planner.dispatches().entrySet()) {
      for (Shipment shipment : user.getValue().shipments()) {
        int leg = shipment.seas().indexOf(area);
        if (leg >= 0 && points.containsKey(shipment.convoys().get(leg).owner())) {
          Power owner = shipment.convoys().get(leg).owner();
          Item item = shipment.load().item();
          used.merge(owner, 1, Integer::sum);
          cargo.add(
              Data.map(
                  "item",
                  item.id(),
                  "name",
                  item.name(),
                  "power",
                  user.getKey().id(),
                  "convoy",
                  owner.id()));
        }
      }
    }
    List<Data> convoys = new ArrayList<>();
    points.forEach(
        (owner, count) ->
            convoys.add(
                Data.map(
                    "power", owner.id(), "points", count, "used", used.getOrDefault(owner, 0))));
    return convoys.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Data.map("id", area.id(), "name", area.name(), "convoys", convoys, "cargo", cargo));
  }
}
