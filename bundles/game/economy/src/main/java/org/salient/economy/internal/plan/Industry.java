package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Power;
import org.salient.model.air.Bombing;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Trade;
import org.salient.model.map.Country;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/** The world's factories and resources as they stand in one state, and who has the use of them. */
public final class Industry {
  /** The table of resources that are gone before production, each with its reason. */
  public static final String CONSUMED = "economy.consumed";

  /** The table of each hex's bombing losses in this turn, by kind of target. */
  public static final String BOMBED = "economy.bombed";

  private static final Derived<List<Item>> PRINTED =
      Derived.of("economy.printed", state -> printed(Board.of(state).map()));

  private static final Derived<AtomicReference<@Nullable Industry>> LATEST =
      Derived.of("economy.industry", state -> new AtomicReference<>());

  private record Holding(Power power, String kind) {}

  private record Route(String from, Power to) {}

  private final State state;
  private final long hash;
  private final Board board;
  private final List<Item> beforeLosses;
  private final List<Item> assets;
  private final Map<Route, List<Item>> exports = new HashMap<>();
  private @Nullable List<Trade> trades;
  private final Map<Holding, List<Item>> holdings = new HashMap<>();

  private Industry(State state) {
    this.state = state;
    board = Board.of(state);
    hash = state.hash();
    beforeLosses = state.query(Economy.ASSETS, board, state.get(PRINTED));
    assets = afterLosses(beforeLosses);
  }

  /** Every power's decisions ask for it, so it is kept until the state changes. */
  public static Industry of(State state) {
    AtomicReference<@Nullable Industry> latest = state.get(LATEST);
    Industry industry = latest.get();
    if (industry == null || industry.hash != state.hash()) {
      industry = new Industry(state);
      latest.set(industry);
    }
    return industry;
  }

  /** Every factory and resource, before this turn's losses. */
  public static List<Item> assets(State state) {
    return of(state).beforeLosses;
  }

  public static boolean canUse(Board board, Power power, Item factory) {
    return factory.is(Item.RED)
        || board
            .map()
            .country(factory.hex())
            .filter(country -> board.controller(country.id()).equals(Optional.of(power)))
            .map(country -> board.status(country.id()))
            .filter(status -> status.equals(Control.HOME) || status.equals(Control.ALIGNED))
            .isPresent();
  }

  /** A power's items of one kind, stopped ones included. */
  public List<Item> held(Power power, String kind) {
    return holdings.computeIfAbsent(new Holding(power, kind), key -> select(power, kind));
  }

  private List<Item> select(Power power, String kind) {
    return assets.stream()
        .filter(item -> board.controllerIndex(item.hex()) == power.index() && item.is(kind))
        .map(
            item ->
                item.is(Item.FACTORY) && !canUse(board, power, item)
                    ? item.stopped("A blue factory works only for its own country.")
                    : item)
        .toList();
  }

  /** The factories that a power can feed. */
  public List<Item> factories(Power power) {
    return held(power, Item.FACTORY).stream().filter(Industry::isAvailable).toList();
  }

  /**
   * What a trade's giver could send. An occupier who is the recipient, or at war with it, sends
   * nothing.
   */
  public List<Item> exports(Trade trade) {
    return exports.computeIfAbsent(new Route(trade.from(), trade.to()), key -> sendable(trade));
  }

  List<Trade> trades() {
    if (trades == null) {
      trades = Agreements.read(state);
    }
    return trades;
  }

  private List<Item> sendable(Trade trade) {
    Optional<Power> power = giver(board, trade);
    Optional<Country> country = board.map().countries().find(trade.from());
    return assets.stream()
        .filter(
            item ->
                power.isPresent()
                    ? board.controllerIndex(item.hex()) == power.get().index()
                    : country.isPresent() && country.get().contains(item.hex()))
        .filter(item -> item.is(Item.RESOURCE) && isAvailable(item) && !item.is(Item.STOCK))
        .filter(item -> board.controllerIndex(item.hex()) != trade.to().index())
        .filter(item -> !board.isEnemyHex(item.hex(), trade.to()))
        .toList();
  }

  /** The giver of a trade, if it is a power. */
  public static Optional<Power> giver(Board board, Trade trade) {
    return board.powers().find(trade.from());
  }

  public static boolean isAvailable(Item item) {
    return !item.is(Item.STOPPED) && !item.is(Item.CONSUMED);
  }

  /** The points that one kind of target in a hex has lost to bombing in this turn. */
  int bombed(int hex, String kind) {
    return state.get(BOMBED, board.map().grid().name(hex)).get(kind).asInt(0);
  }

  private List<Item> afterLosses(List<Item> all) {
    Map<String, Data> consumed = state.table(CONSUMED);
    if (consumed.isEmpty() && state.table(BOMBED).isEmpty()) {
      return all;
    }
    Map<Integer, Integer> wells = new HashMap<>();
    List<Item> left = new ArrayList<>();
    for (Item item : all) {
      boolean well = item.is(Item.OIL) && !item.is(Item.STOCK) && isAvailable(item);
      if (consumed.containsKey(item.id())) {
        left.add(item.tag(Item.CONSUMED).with("reason", consumed.get(item.id())));
      } else if (well && isBombed(item, wells)) {
        left.add(item.stopped("Bombed in this turn."));
      } else {
        left.add(item);
      }
    }
    return left;
  }

  private boolean isBombed(Item well, Map<Integer, Integer> counted) {
    return counted.merge(well.hex(), 1, Integer::sum) <= bombed(well.hex(), Bombing.OIL);
  }

  private static List<Item> printed(WorldMap map) {
    List<Item> items = new ArrayList<>();
    Map<String, Long> namesakes =
        map.places().stream().collect(Collectors.groupingBy(Place::name, Collectors.counting()));
    for (Place place : map.places()) {
      String name =
          namesakes.getOrDefault(place.name(), 0L) == 1
              ? place.name()
              : place.name()
                  + " ("
                  + map.country(place.hex()).map(Country::name).orElse(place.id())
                  + ")";
      for (int n = 1; n <= place.factories(); n++) {
        Item factory = item(place, name, "factory", n, place.factories()).tag(Item.FACTORY);
        items.add(n <= place.redFactories() ? factory.tag(Item.RED) : factory);
      }
      for (int n = 1; n <= place.resources(); n++) {
        items.add(
            item(place, name, "resource", n, place.resources()).tag(Item.RESOURCE, Item.NON_OIL));
      }
      for (int n = 1; n <= place.oil(); n++) {
        items.add(item(place, name, "oil", n, place.oil()).tag(Item.RESOURCE, Item.OIL));
      }
    }
    return List.copyOf(items);
  }

  private static Item item(Place place, String where, String what, int number, int count) {
    String name = where + " " + what + (count > 1 ? " " + number : "");
    return Item.of(place.id() + "-" + what + "-" + number, name, place.hex());
  }
}
