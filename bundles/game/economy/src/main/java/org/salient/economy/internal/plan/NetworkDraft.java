package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.salient.economy.internal.routing.Network;
import org.salient.economy.internal.routing.Network.Delivery;
import org.salient.economy.internal.routing.Router;
import org.salient.economy.internal.routing.Worth;
import org.salient.model.economy.Bonus;
import org.salient.model.economy.Item;
import org.salient.model.map.HexGrid;
import org.salient.model.map.SeaArea;

/** Puts one power's loads, outlets and free convoys to the router, and books what it finds. */
final class NetworkDraft {
  private static final Network.Sea CLOSED = new Network.Sea(List.of(), List.of());

  private final Carrier carrier;
  private final Shipping shipping;
  private final List<Consignment> loads;
  private final List<Item> outlets;
  private final List<Bonus> bonuses;

  /** One load of each sort that a convoy point might tell from the others. */
  private final List<Consignment> cargoes = new ArrayList<>();

  /** The hex that each load is pinned to, by the load's position. */
  private final Map<Integer, Integer> destinations = new TreeMap<>();

  NetworkDraft(
      Carrier carrier,
      Shipping shipping,
      List<Consignment> loads,
      List<Item> outlets,
      List<Bonus> bonuses) {
    this.carrier = carrier;
    this.shipping = shipping;
    this.loads = loads;
    this.outlets = outlets;
    this.bonuses = bonuses;
  }

  /** Has a load go to a hex if it can. Pinned loads should come first, to get first choice. */
  void pin(int load, int hex) {
    destinations.put(load, hex);
  }

  List<Shipment> ship(List<Integer> quotas) {
    List<Network.Load> routed = IntStream.range(0, loads.size()).mapToObj(this::load).toList();
    List<Long> prizes = new ArrayList<>();
    bonuses.forEach(bonus -> prizes.add(bonus.reward().amount() * Worth.POINT));
    prizes.addAll(Collections.nCopies(loads.size(), Worth.PIN));
    List<Network.Sea> seas = carrier.map.seaAreas().stream().map(this::sea).toList();
    return book(Router.route(new Network(routed, outlets(), seas, quotas, prizes), this::distance));
  }

  private Network.Load load(int index) {
    Consignment load = loads.get(index);
    List<Integer> prizes = bonuses(it -> load.item().is(Item.RESOURCE) && it.startsAt(load.hex()));
    if (destinations.containsKey(index)) {
      prizes.add(bonuses.size() + index);
    }
    return new Network.Load(
        cargo(load),
        carrier.railways.zone(load.hex()),
        carrier.railways.seasFrom(load.hex()),
        load.worth(),
        load.quota(),
        prizes);
  }

  private int cargo(Consignment load) {
    for (int index = 0; index < cargoes.size(); index++) {
      Consignment known = cargoes.get(index);
      if (known.freight().equals(load.freight()) && known.giver().equals(load.giver())) {
        return index;
      }
    }
    cargoes.add(load);
    return cargoes.size() - 1;
  }

  /** A pin's prize goes to all outlets alike its own, which spares the router a lane for it. */
  private List<Network.Outlet> outlets() {
    List<Network.Outlet> plain = new ArrayList<>();
    for (int index = 0; index < outlets.size(); index++) {
      Item outlet = outlets.get(index);
      boolean twin = index > 0 && Outlets.areAlike(outlet, outlets.get(index - 1));
      plain.add(twin ? plain.get(index - 1) : outlet(outlet));
    }
    if (destinations.isEmpty()) {
      return plain;
    }
    Map<Network.Outlet, List<Integer>> pinned = new HashMap<>();
    destinations.forEach(
        (load, hex) ->
            IntStream.range(0, outlets.size())
                .filter(
                    it -> outlets.get(it).hex() == hex && loads.get(load).suits(outlets.get(it)))
                .limit(1)
                .forEach(
                    it ->
                        pinned
                            .computeIfAbsent(plain.get(it), key -> new ArrayList<>(key.prizes()))
                            .add(bonuses.size() + load)));
    return plain.stream()
        .map(
            it ->
                new Network.Outlet(
                    it.cargoes(),
                    it.zones(),
                    it.seas(),
                    it.worth(),
                    pinned.getOrDefault(it, it.prizes())))
        .toList();
  }

  private Network.Outlet outlet(Item outlet) {
    return new Network.Outlet(
        cargoes(load -> load.suits(outlet)),
        carrier.railways.zonesInto(outlet.hex()),
        carrier.railways.seasInto(outlet.hex()),
        Worth.POINT,
        bonuses(it -> outlet.is(Item.FACTORY) && it.endsAt(outlet.hex())));
  }

  private Network.Sea sea(SeaArea area) {
    if (shipping.in(area).isEmpty()) {
      return CLOSED;
    }
    List<List<Integer>> holds =
        shipping.in(area).stream()
            .map(convoy -> cargoes(load -> shipping.mayCarry(convoy, load)))
            .filter(hold -> !hold.isEmpty())
            .toList();
    return new Network.Sea(holds.isEmpty() ? List.of() : carrier.neighbours(area.index()), holds);
  }

  private List<Integer> cargoes(Predicate<Consignment> test) {
    return positions(cargoes, test);
  }

  private List<Integer> bonuses(Predicate<Bonus> test) {
    return positions(bonuses, test);
  }

  private static <T> List<Integer> positions(List<T> values, Predicate<T> test) {
    List<Integer> positions = new ArrayList<>();
    for (int index = 0; index < values.size(); index++) {
      if (test.test(values.get(index))) {
        positions.add(index);
      }
    }
    return positions;
  }

  private int distance(int load, int outlet) {
    int hex = outlets.get(outlet).hex();
    return !destinations.isEmpty() && destinations.getOrDefault(load, HexGrid.NONE) == hex
        ? -1
        : carrier.map.distance(loads.get(load).hex(), hex);
  }

  private List<Shipment> book(List<Delivery> deliveries) {
    Map<Integer, List<Consignment>> crossing = new TreeMap<>();
    for (Delivery delivery : deliveries) {
      for (int sea : delivery.seas()) {
        crossing.computeIfAbsent(sea, key -> new ArrayList<>()).add(loads.get(delivery.load()));
      }
    }
    Map<Integer, Iterator<Convoy>> booked = new HashMap<>();
    crossing.forEach(
        (sea, all) -> booked.put(sea, shipping.book(carrier.sea(sea), all).iterator()));
    List<Shipment> shipments = new ArrayList<>();
    for (Delivery delivery : deliveries) {
      List<Convoy> convoys =
          delivery.seas().stream()
              .map(sea -> Objects.requireNonNull(booked.get(sea)).next())
              .toList();
      shipments.add(
          new Shipment(loads.get(delivery.load()), outlets.get(delivery.outlet()), convoys));
    }
    return shipments;
  }
}
