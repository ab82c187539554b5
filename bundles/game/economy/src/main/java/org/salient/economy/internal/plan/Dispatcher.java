package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.economy.internal.routing.Worth;
import org.salient.model.economy.Bonus;
import org.salient.model.economy.Item;
import org.salient.model.economy.Pin;
import org.salient.model.map.HexGrid;
import org.salient.model.map.SeaArea;

/**
 * Routes one power's freight over some convoy points: pinned routes first, then the best use of the
 * rest in factories, and last the oil that is left over, to stores.
 */
final class Dispatcher {
  /** All that a routing depends on, besides the ground. */
  record Task(
      Pins pins,
      List<Consignment> loads,
      List<Item> outlets,
      List<Item> stores,
      List<Convoy> convoys,
      List<Integer> quotas,
      List<Item> rewards,
      int mayStore) {}

  /**
   * What came of a task. It holds nothing of any state, so that all can share it.
   *
   * @param vacant the outlets, other than stores, that get nothing
   */
  record Outcome(
      List<Shipment> shipments,
      List<Consignment> waiting,
      List<Item> vacant,
      Map<String, String> broken) {}

  private final Carrier carrier;
  private final Pins pins;
  private final Shipping shipping;
  private final List<Bonus> bonuses;
  private final List<Integer> quotas;
  private final List<Consignment> waiting;
  private final List<Item> vacant;
  private final List<Shipment> shipments = new ArrayList<>();
  private final Map<String, String> broken = new TreeMap<>();
  private int mayStore;

  Dispatcher(Carrier carrier, Task task, List<Bonus> bonuses) {
    this.carrier = carrier;
    this.bonuses = bonuses;
    pins = task.pins();
    quotas = task.quotas();
    shipping = carrier.shipping(task.convoys());
    waiting = new ArrayList<>(task.loads());
    waiting.sort(Comparator.comparing(load -> pin(load).where().isEmpty()));
    vacant = new ArrayList<>(task.outlets());
    vacant.addAll(
        Outlets.slots(
            task.stores(), (int) waiting.stream().filter(it -> it.item().is(Item.OIL)).count()));
    mayStore = task.mayStore();
  }

  Outcome route() {
    if (quotas.isEmpty()) {
      waiting.stream().filter(load -> !pin(load).route().isEmpty()).toList().forEach(this::sail);
    }
    ship(
        waiting.stream().filter(load -> !isSaved(load)).toList(),
        vacant.stream().filter(outlet -> !outlet.is(Outlets.STORE)).toList(),
        quotas);
    if (quotas.isEmpty()) {
      store();
      shipments.forEach(it -> checkDestination(it.load(), it.outlet().hex()));
      waiting.forEach(load -> checkDestination(load, HexGrid.NONE));
    }
    vacant.removeIf(outlet -> outlet.is(Outlets.STORE));
    return new Outcome(
        List.copyOf(shipments), List.copyOf(waiting), List.copyOf(vacant), Map.copyOf(broken));
  }

  private boolean isSaved(Consignment load) {
    return pins.saves(carrier.power, load.item());
  }

  /** A pin to trade concerns the choice of resources, and leaves the router free. */
  private Pin pin(Consignment load) {
    Pin pin = pins.inForce(carrier.power, load.item());
    return pin.action().equals(Pin.TRADE) ? Pin.of(pin.scope(), Pin.AUTO) : pin;
  }

  private void sail(Consignment load) {
    Pin pin = pin(load);
    List<SeaArea> route = pin.route().stream().map(carrier.map.seaAreas()::named).toList();
    boolean stores = isSaved(load) && !load.item().is(Item.STOCK);
    List<Item> outlets = stores && mayStore < 1 ? List.of() : carrier.allowed(pin, vacant);
    List<SeaArea> gaps = route.stream().filter(area -> !shipping.hasRoom(area, load)).toList();
    Optional<String> fault = carrier.fault(load.item(), route, outlets);
    if (fault.isPresent() || !gaps.isEmpty()) {
      String why = fault.orElseGet(() -> "It needs " + Words.moreConvoys(gaps) + ".");
      broken.put(load.item().id(), "Its pinned route is broken. " + why);
      return;
    }
    List<Item> rewarding =
        outlets.stream()
            .filter(
                it -> bonuses.stream().anyMatch(b -> b.startsAt(load.hex()) && b.endsAt(it.hex())))
            .toList();
    Item outlet =
        carrier.landing(route, rewarding).or(() -> carrier.landing(route, outlets)).orElseThrow();
    List<Convoy> convoys =
        route.stream().map(it -> shipping.book(it, List.of(load)).get(0)).toList();
    mayStore -= stores ? 1 : 0;
    record(new Shipment(load, outlet, convoys));
  }

  /** Oil that is saved already stays where it is, unless it is pinned to another store. */
  private void store() {
    List<Consignment> oil = new ArrayList<>();
    for (Consignment load : waiting) {
      boolean stock = load.item().is(Item.STOCK);
      if (load.item().is(Item.OIL) && (!stock || isMoving(load))) {
        oil.add(new Consignment(load.item(), load.giver(), 0, stock ? load.quota() : 0));
      }
    }
    ship(
        oil,
        vacant.stream().filter(outlet -> outlet.is(Outlets.STORE)).toList(),
        List.of(Math.min(mayStore, oil.size())));
  }

  private boolean isMoving(Consignment stock) {
    String where = pin(stock).where();
    return isSaved(stock) && !where.isEmpty() && carrier.map.locate(where) != stock.hex();
  }

  private void ship(List<Consignment> loads, List<Item> outlets, List<Integer> limits) {
    if (loads.isEmpty() || outlets.isEmpty()) {
      return;
    }
    List<Consignment> weighed = new ArrayList<>();
    for (Consignment load : loads) {
      boolean wanted =
          !pin(load).action().equals(Pin.AUTO)
              && !carrier.allowed(pin(load).to(""), outlets).isEmpty();
      long worth = load.worth() + (wanted ? Worth.PIN : 0);
      weighed.add(new Consignment(load.item(), load.giver(), worth, load.quota()));
    }
    List<Bonus> open =
        bonuses.stream()
            .filter(bonus -> shipments.stream().noneMatch(it -> it.earns(bonus)))
            .toList();
    NetworkDraft draft = new NetworkDraft(carrier, shipping, weighed, outlets, open);
    for (int index = 0; index < loads.size(); index++) {
      Pin pin = pin(loads.get(index));
      if (!pin.where().isEmpty() && !carrier.allowed(pin, outlets).isEmpty()) {
        draft.pin(index, carrier.map.locate(pin.where()));
      }
    }
    draft.ship(limits).forEach(this::record);
  }

  private void record(Shipment shipment) {
    shipments.add(shipment);
    waiting.removeIf(load -> load.item().id().equals(shipment.load().item().id()));
    vacant.remove(shipment.outlet());
  }

  private void checkDestination(Consignment load, int reached) {
    Pin pin = pin(load);
    int at = reached < 0 && load.item().is(Item.STOCK) && isSaved(load) ? load.hex() : reached;
    if (!pin.where().isEmpty() && carrier.map.locate(pin.where()) != at) {
      String place = carrier.map.describe(carrier.map.locate(pin.where()));
      broken.putIfAbsent(
          load.item().id(), "It is pinned to " + place + ", which is full or out of its reach.");
    }
  }
}
