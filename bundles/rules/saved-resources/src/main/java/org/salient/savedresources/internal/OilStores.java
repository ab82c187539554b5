package org.salient.savedresources.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Statistic;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/**
 * Saved oil is a resource like any other, which the router uses last and tops up with what is idle.
 */
final class OilStores {
  private static final List<Statistic> LINES =
      List.of(
          Statistic.of(
              "oil-in-store",
              "Oil",
              "Oil in store",
              "The oil that it saved in earlier turns.",
              item -> item.is(Item.STOCK)),
          Statistic.of(
              Stock.OIL.id,
              "Oil",
              "Oil saved",
              "The oil that will be in store after this turn.",
              item -> item.is(Item.SAVED)));

  private OilStores() {}

  static void register(Registrar registrar) {
    registrar.addTo(Economy.ASSETS, OilStores::stocks);
    registrar.addTo(Economy.STORES, OilStores::stores);
    registrar.addTo(Economy.STATISTICS, (state, power) -> LINES);
    registrar.contribute(
        Economy.SAVING_LIMIT,
        (state, power, limit) -> {
          if (Powers.of(state).isNeutral(power)) {
            limit.set(Stock.rules(state).get("neutral-oil").asInt(), "Neutral");
          }
        });
    registrar.on(Economy.SETTLED, OilStores::settle);
  }

  private static List<Item> stocks(State state, Board board) {
    List<Item> items = new ArrayList<>();
    for (Map.Entry<Integer, Integer> store : Stock.OIL.all(state).entrySet()) {
      int hex = store.getKey();
      for (int number = 1; number <= store.getValue(); number++) {
        String id = board.map().place(hex).orElseThrow().id() + "-saved-oil-" + number;
        String name = board.map().describe(hex) + " saved oil " + number;
        items.add(Item.of(id, name, hex, Item.RESOURCE, Item.OIL, Item.STOCK));
      }
    }
    return items;
  }

  private static List<Item> stores(State state, Power power) {
    Board board = Board.of(state);
    List<Item> stores = new ArrayList<>();
    for (Place place : board.map().places()) {
      int room =
          board.controllerIndex(place.hex()) == power.index() ? Stock.OIL.room(state, place) : 0;
      if (room > 0) {
        stores.add(Item.of(place.id(), place.name(), place.hex()).amount(room));
      }
    }
    return stores;
  }

  private static void settle(Play play, Event settled) {
    WorldMap map = Board.of(play).map();
    int saved = 0;
    for (Item item : Item.allIn(settled, map.grid())) {
      boolean travels = !item.get("destination").isNull();
      if (item.is(Item.STOCK) && (travels || item.is(Item.CONSUMED))) {
        Stock.OIL.add(play, item.hex(), -1);
      }
      if (item.is(Item.SAVED) && travels) {
        Stock.OIL.add(play, map.locate(item.get("destination")), 1);
        saved += item.is(Item.STOCK) ? 0 : 1;
      }
    }
    if (saved > 0) {
      Power power = Powers.of(play).get(settled.get("power").asText());
      play.emit(
          Event.of("oil-saved", power.name() + " saves " + saved + " oil.")
              .with("power", power.id()));
    }
  }
}
