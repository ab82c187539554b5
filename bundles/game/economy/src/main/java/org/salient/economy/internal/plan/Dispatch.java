package org.salient.economy.internal.plan;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.economy.internal.routing.Worth;
import org.salient.model.Power;
import org.salient.model.economy.Bonus;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;

/** One power's freight, routed over some convoy points. */
final class Dispatch {
  private final Power power;
  private final Pins pins;
  private final List<Bonus> bonuses;
  private final Dispatcher.Outcome outcome;

  private Dispatch(Power power, Pins pins, List<Bonus> bonuses, Dispatcher.Outcome outcome) {
    this.power = power;
    this.pins = pins;
    this.bonuses = bonuses;
    this.outcome = outcome;
  }

  /**
   * Routes some loads.
   *
   * @param quotas the most loads of each quota; if there are any, this is only a trial to choose
   *     imports, which leaves out routes, bonuses and stores
   */
  static Dispatch of(
      Carrier carrier,
      Pins pins,
      List<Consignment> loads,
      List<Item> outlets,
      List<Item> stores,
      List<Convoy> convoys,
      List<Integer> quotas) {
    List<Bonus> bonuses =
        quotas.isEmpty()
            ? carrier.state.query(Economy.BONUSES, carrier.power, List.of())
            : List.of();
    int mayStore = carrier.state.query(Economy.SAVING_LIMIT, carrier.power, Integer.MAX_VALUE);
    List<Item> rewards = bonuses.stream().map(Bonus::reward).toList();
    Dispatcher.Task task =
        new Dispatcher.Task(
            pins.only(carrier.power), loads, outlets, stores, convoys, quotas, rewards, mayStore);
    Dispatcher.Outcome outcome =
        Outcomes.of(carrier, task, () -> new Dispatcher(carrier, task, bonuses).route());
    return new Dispatch(carrier.power, task.pins(), bonuses, outcome);
  }

  List<Shipment> shipments() {
    return outcome.shipments();
  }

  /** The loads that go nowhere. */
  List<Consignment> waiting() {
    return outcome.waiting();
  }

  /** The outlets, other than stores, that get nothing. */
  List<Item> vacant() {
    return outcome.vacant();
  }

  /** Why pins failed, by resource. */
  Map<String, String> broken() {
    return outcome.broken();
  }

  List<Convoy> convoys() {
    return shipments().stream().flatMap(it -> it.convoys().stream()).toList();
  }

  List<Bonus> bonuses() {
    return bonuses;
  }

  /** The shipment that earns a bonus, if any does. */
  Optional<Shipment> earner(Bonus bonus) {
    return shipments().stream().filter(it -> it.earns(bonus)).findFirst();
  }

  /** What it achieves, whatever that takes in convoys. */
  long worth() {
    long worth = -Worth.PIN * broken().size();
    for (Shipment shipment : shipments()) {
      worth += shipment.outlet().is(Outlets.STORE) ? Worth.RESERVE : Worth.POINT;
      worth += shipment.load().giver().isEmpty() ? 0 : Worth.DUTY;
    }
    for (Bonus bonus : bonuses) {
      worth += earner(bonus).isPresent() ? Worth.POINT * bonus.reward().amount() : 0;
    }
    return worth;
  }

  /** The loads that would go to a factory or depot if they could. */
  List<Consignment> idleLoads() {
    return waiting().stream().filter(load -> !pins.saves(power, load.item())).toList();
  }
}
