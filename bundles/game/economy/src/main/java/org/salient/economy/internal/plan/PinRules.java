package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Pin;
import org.salient.model.economy.Trade;
import org.salient.model.map.SeaArea;

/** Which pins a power may set. It needs no routing, so it is quick. */
public final class PinRules {
  private final State state;
  private final Board board;
  private final Power power;
  private final Industry industry;
  private final List<Trade> trades;
  private final Carrier carrier;

  public PinRules(State state, Power power) {
    this.state = state;
    this.power = power;
    board = Board.of(state);
    industry = Industry.of(state);
    trades = Agreements.inForce(state);
    carrier = Carriers.of(state, power, trades);
  }

  /** The resources that it holds, and those that might come to it in trade. */
  public List<Item> resources() {
    Stream<Item> owed =
        trades.stream()
            .filter(trade -> trade.to().equals(power))
            .flatMap(trade -> industry.exports(trade).stream().filter(item -> owes(trade, item)));
    return Stream.concat(industry.held(power, Item.RESOURCE).stream(), owed).distinct().toList();
  }

  /** The pins without a route that are open to all these resources. */
  public List<Option> targets(List<String> ids) {
    List<Item> chosen = find(ids);
    List<Item> outlets = outlets();
    List<Option> options = new ArrayList<>();
    for (String scope : List.of(Pin.OVERRIDE, Pin.DEFAULT)) {
      List<Pin> pins = new ArrayList<>();
      Stream.of(Pin.AUTO, Pin.CLEAR, Pin.USE, Pin.SAVE).forEach(it -> pins.add(Pin.of(scope, it)));
      board.powers().inPlay().forEach(ally -> pins.add(Pin.of(scope, Pin.TRADE).to(ally.id())));
      for (Item outlet : outlets) {
        String action = outlet.is(Item.FACTORY) ? Pin.USE : Pin.SAVE;
        pins.add(Pin.of(scope, action).to(board.map().grid().name(outlet.hex())));
      }
      Set<String> seen = new HashSet<>();
      pins.stream()
          .filter(pin -> seen.add(pin.target()))
          .filter(pin -> chosen.stream().allMatch(item -> objection(item, pin, outlets).isEmpty()))
          .forEach(pin -> options.add(option(pin)));
    }
    return options;
  }

  /** Why an answer to the planning decision is refused. A lack of convoys is no reason. */
  public Optional<String> objection(Answer answer) {
    try {
      Pin pin = Pin.in(answer);
      List<Item> outlets = outlets();
      return find(answer.units()).stream()
          .flatMap(it -> objection(it, pin, outlets).stream())
          .findFirst();
    } catch (BadInputException unknown) {
      return Optional.ofNullable(unknown.getMessage());
    }
  }

  private Optional<String> objection(Item resource, Pin pin, List<Item> outlets) {
    return switch (pin.action()) {
      case Pin.USE, Pin.SAVE -> outletObjection(resource, pin, carrier.allowed(pin, outlets));
      case Pin.TRADE ->
          pin.route().isEmpty()
              ? tradeObjection(resource, pin)
              : Optional.of("The recipient routes what it is sent.");
      default ->
          pin.where().isEmpty() && pin.route().isEmpty()
              ? Optional.empty()
              : Optional.of("To give a destination or a route, choose 'use' or 'save'.");
    };
  }

  private Optional<String> outletObjection(Item resource, Pin pin, List<Item> allowed) {
    boolean saving = pin.action().equals(Pin.SAVE);
    if (saving && !resource.is(Item.OIL)) {
      return Optional.of("Only oil can be saved.");
    } else if (allowed.isEmpty() && !(saving && resource.is(Item.STOCK) && pin.where().isEmpty())) {
      String where =
          pin.where().isEmpty()
              ? ""
              : " at " + board.map().describe(board.map().locate(pin.where()));
      return Optional.of(
          power.name()
              + " has no "
              + (saving ? "room to save oil" : "factory that it can use")
              + where
              + ".");
    }
    List<SeaArea> route = pin.route().stream().map(board.map().seaAreas()::named).toList();
    return route.isEmpty() ? Optional.empty() : carrier.fault(resource, route, allowed);
  }

  private Optional<String> tradeObjection(Item resource, Pin pin) {
    boolean owed =
        board.controllerIndex(resource.hex()) == power.index()
            && trades.stream()
                .filter(trade -> trade.to().id().equals(pin.where()) && owes(trade, resource))
                .anyMatch(trade -> industry.exports(trade).contains(resource));
    return owed
        ? Optional.empty()
        : Optional.of(
            resource.name()
                + " can fulfil no trade with "
                + Agreements.name(board, pin.where())
                + ".");
  }

  private static boolean owes(Trade trade, Item resource) {
    return trade.amount(Consignment.freight(resource)) > 0;
  }

  private List<Item> outlets() {
    return Stream.concat(
            industry.factories(power).stream(),
            Outlets.slots(state.query(Economy.STORES, power, List.of()), 1).stream())
        .toList();
  }

  private List<Item> find(List<String> ids) {
    Map<String, Item> known = new LinkedHashMap<>();
    resources().forEach(item -> known.put(item.id(), item));
    return ids.stream()
        .map(
            id ->
                Optional.ofNullable(known.get(id))
                    .orElseThrow(() -> BadInputException.unknown("resource", id, known.keySet())))
        .toList();
  }

  private Option option(Pin pin) {
    String when = pin.scope().equals(Pin.OVERRIDE) ? "This turn: " : "Every turn: ";
    boolean placed = !pin.where().isEmpty() && !pin.action().equals(Pin.TRADE);
    return Option.of(pin.target(), when + Words.pin(board, pin))
        .with("scope", pin.scope())
        .with("action", pin.action())
        .with("hex", placed ? pin.where() : null);
  }
}
