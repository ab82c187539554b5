package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.economy.Item;
import org.salient.model.economy.Pin;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Ships;

/** Writes the rows of one power's plan that stand for things: resources, factories and convoys. */
final class Rows {
  static final String CONVOYED = "convoyed";

  static final String AT_SEA = "at-sea";
  static final String FOR_ALLY = "for-ally";
  static final String BORROWED = "borrowed";

  private static final String STATUS = "status";

  private final Planner planner;
  private final Power power;
  private final WorldMap map;
  private final Dispatch dispatch;
  private final Gaps gaps;

  Rows(Planner planner, Power power) {
    this.planner = planner;
    this.power = power;
    map = planner.board.map();
    dispatch = planner.dispatch(power);
    gaps = new Gaps(planner, power);
  }

  List<Item> resources() {
    List<Item> rows = new ArrayList<>();
    for (Item item : planner.industry.held(power, Item.RESOURCE)) {
      Optional<Planner.Transfer> transfer = planner.transfer(item);
      rows.add(pinned(transfer.isPresent() ? sent(transfer.get()) : fate(item)).tag(Item.OWN));
    }
    for (Planner.Transfer transfer : planner.transfers) {
      if (transfer.to().equals(power) && transfer.item().is(Item.RESOURCE)) {
        rows.add(pinned(received(transfer)));
      }
    }
    return rows;
  }

  Item sent(Planner.Transfer transfer) {
    Item row = transfer.item().tag(Item.SENT).with("partner", transfer.to().id());
    Optional<Shipment> shipment = shipment(transfer.to(), row);
    return shipment.isPresent()
        ? travelling(row, shipment.get()).with(STATUS, "Sent to " + transfer.to().name())
        : row.with(STATUS, "Owed to " + transfer.to().name())
            .with("reason", "It cannot be delivered, and is lost all the same.");
  }

  Item received(Planner.Transfer transfer) {
    Item row = fate(transfer.item()).tag(Item.RECEIVED).with("partner", transfer.from());
    String giver = Agreements.name(planner.board, transfer.from());
    return row.with(STATUS, row.get(STATUS).asText() + ", from " + giver);
  }

  List<Item> factories() {
    Map<String, Shipment> fed = new HashMap<>();
    dispatch.shipments().forEach(it -> fed.put(it.outlet().id(), it));
    List<Item> rows = new ArrayList<>();
    for (Item factory : planner.industry.held(power, Item.FACTORY)) {
      Shipment shipment = fed.get(factory.id());
      if (shipment != null) {
        rows.add(factory.tag(Item.USED).with(STATUS, "Fed by " + shipment.load().item().name()));
      } else if (factory.is(Item.STOPPED)) {
        rows.add(factory.with(STATUS, "Out of use"));
      } else {
        List<Consignment> loads =
            dispatch.idleLoads().stream().filter(it -> it.suits(factory)).toList();
        String otherwise =
            loads.isEmpty() ? "No resource is left for it." : "No idle resource can reach it.";
        rows.add(idle(factory, gaps.cheapest(loads, List.of(factory)), otherwise));
      }
    }
    return rows;
  }

  List<Item> convoys() {
    Map<String, Item> rows = new LinkedHashMap<>();
    for (Unit unit : planner.board.onMap(power)) {
      if (unit.has(Ships.CONVOY)) {
        Item row = Item.of(unit.id(), unit.name(), unit.hex(), Item.CONVOY, Item.OWN, Item.IDLE);
        rows.put(unit.id(), row.with(STATUS, "Idle").with("reason", "It is not at sea."));
      }
    }
    for (Convoy convoy : planner.convoys) {
      if (convoy.owner().equals(power)) {
        Item row = convoy(convoy).tag(Item.OWN, AT_SEA, Item.IDLE).with(STATUS, "Idle");
        rows.put(convoy.id(), row.with("reason", "No route needs it here."));
      }
    }
    planner
        .dispatches()
        .forEach((user, each) -> each.shipments().forEach(it -> carrying(user, it, rows)));
    return List.copyOf(rows.values());
  }

  private void carrying(Power user, Shipment shipment, Map<String, Item> rows) {
    for (Convoy convoy : shipment.convoys()) {
      Item row =
          convoy(convoy).tag(Item.USED).with(STATUS, "Carries " + shipment.load().item().name());
      if (convoy.owner().equals(power)) {
        rows.put(
            convoy.id(),
            user.equals(power)
                ? row.tag(Item.OWN, AT_SEA)
                : row.tag(Item.OWN, AT_SEA, FOR_ALLY).with("partner", user.id()));
      } else if (user.equals(power)) {
        rows.put(convoy.id(), row.tag(BORROWED).with("partner", convoy.owner().id()));
      }
    }
  }

  private Item convoy(Convoy convoy) {
    String name = planner.board.unit(convoy.id()).name() + ", " + convoy.area().name();
    return Item.of(convoy.id(), name, convoy.area().labelHex(), Item.CONVOY)
        .with("seaArea", convoy.area().id());
  }

  private Optional<Shipment> shipment(Power owner, Item item) {
    return planner.dispatch(owner).shipments().stream()
        .filter(it -> it.load().item().id().equals(item.id()))
        .findFirst();
  }

  private Item fate(Item item) {
    if (!Industry.isAvailable(item)) {
      return item.with(STATUS, item.is(Item.CONSUMED) ? "Consumed" : "Out of use");
    }
    Optional<Shipment> shipment = shipment(power, item);
    if (shipment.isPresent()) {
      Item outlet = shipment.get().outlet();
      boolean saved = outlet.is(Outlets.STORE);
      return travelling(item, shipment.get())
          .tag(saved ? Item.SAVED : Item.USED)
          .with(STATUS, (saved ? "Saved at " : "Used at ") + map.describe(outlet.hex()));
    } else if (item.is(Item.STOCK)) {
      return item.tag(Item.SAVED).with(STATUS, "Stays in store");
    }
    List<Consignment> load =
        dispatch.idleLoads().stream().filter(it -> it.item().id().equals(item.id())).toList();
    if (load.isEmpty()) {
      return idle(
          item, Optional.empty(), "It is to be saved, but no store within reach may take it.");
    }
    List<Item> outlets = gaps.idleOutlets().stream().filter(load.get(0)::suits).toList();
    String otherwise =
        outlets.isEmpty()
            ? item.is(Item.RESOURCE) ? "Every factory is fed." : "No city has room for it."
            : "No open railway or sea route leads from it to where it is needed.";
    return idle(item, gaps.cheapest(load, outlets), otherwise);
  }

  private Item travelling(Item item, Shipment shipment) {
    Item row = item.with("destination", map.grid().name(shipment.outlet().hex()));
    return shipment.convoys().isEmpty()
        ? row
        : row.tag(CONVOYED)
            .with("seaAreas", shipment.seas().stream().map(SeaArea::id).toList())
            .with("convoys", shipment.convoys().stream().map(it -> it.owner().id()).toList());
  }

  private static Item idle(Item item, Optional<Gaps.Way> way, String otherwise) {
    Item row = item.tag(Item.IDLE).with(STATUS, "Idle");
    List<SeaArea> missing = way.map(Gaps.Way::missing).orElse(List.of());
    return missing.isEmpty()
        ? row.with("reason", otherwise)
        : row.with("reason", "Needs " + Words.moreConvoys(missing) + ".")
            .with("needs", missing.stream().map(SeaArea::id).toList());
  }

  private Item pinned(Item item) {
    Item row = item;
    for (String scope : List.of(Pin.DEFAULT, Pin.OVERRIDE)) {
      Optional<Pin> pin = planner.pins.find(power, scope, item);
      if (pin.isPresent()) {
        row =
            row.tag(scope)
                .with(scope, pin.get().data().with("text", Words.pin(planner.board, pin.get())));
      }
    }
    String broken = dispatch.broken().get(item.id());
    return broken == null ? row : row.tag(Item.BROKEN).with(Item.BROKEN, broken);
  }
}
