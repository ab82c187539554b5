package org.salient.economy.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.economy.internal.plan.Agreements;
import org.salient.economy.internal.plan.Industry;
import org.salient.economy.internal.plan.Multiples;
import org.salient.economy.internal.plan.Planner;
import org.salient.economy.internal.plan.Tables;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Steps;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Trade;
import org.salient.model.naval.Convoys;

/** The step in which allies promise each other goods for this turn's production. */
final class Lending {
  private Lending() {}

  static void register(Registrar registrar) {
    registrar.append(
        Steps.LENDING,
        Step.leaf("promises", "Promises", Lending::run)
            .when(state -> Tables.scenario(state).get("lending").asBoolean(true))
            .help(
                "Promise resources, oil or build points to an ally. They travel at the end of the"
                    + " turn by rail and convoy, and are lost to you even if they cannot arrive."));
    registrar.advise(Economy.LEND, Lending::advise);
  }

  private static void run(Play play) {
    Orders.onceEach(
        play,
        Powers.of(play).inPlay(),
        power -> decision(play, power),
        (power, answer) ->
            trades(play, power, answer).forEach(trade -> announce(play, power, trade)));
  }

  private static Optional<Decision> decision(State state, Power power) {
    Powers powers = Powers.of(state);
    List<Option> options = new ArrayList<>();
    Map<String, Integer> means = new HashMap<>();
    for (Power ally : powers.inPlay()) {
      int base = powers.areFriends(power, ally) ? Integer.MAX_VALUE : 0;
      for (String freight : ally.equals(power) ? List.<String>of() : Trade.FREIGHT) {
        int limit =
            state.query(Economy.LENDING_LIMIT, new Economy.Loan(power, ally, freight), base);
        int most =
            limit < 1
                ? 0
                : Math.min(limit, means.computeIfAbsent(freight, it -> means(state, power, it)));
        if (most > 0) {
          options.add(
              Option.of(ally.id() + ":" + freight, ally.name() + ": " + freight.replace('-', ' '))
                  .with("to", ally.id())
                  .with("freight", freight)
                  .with("max", most));
        }
      }
    }
    if (options.isEmpty()) {
      return Optional.empty();
    }
    int total = means.values().stream().mapToInt(Integer::intValue).sum();
    String prompt =
        "What does %s lend this turn? A promise that cannot be delivered is still lost.";
    return Optional.of(
        Decision.of(
                Economy.LEND,
                powers.seat(power),
                prompt.formatted(power.name()),
                Form.allot(options, 0, total))
            .checkedBy((now, answer) -> objection(now, power, answer)));
  }

  /** The most of a sort of freight that a power could have this turn, less what it owes already. */
  private static int means(State state, Power power, String freight) {
    Industry industry = Industry.of(state);
    String sort = freight.equals(Convoys.OIL) ? Item.OIL : Item.NON_OIL;
    int held =
        freight.equals(Convoys.BUILD_POINTS)
            ? Tables.percentOf(industry.factories(power).size(), Multiples.of(state, power).value())
            : (int)
                industry.held(power, sort).stream()
                    .filter(item -> Industry.isAvailable(item) && !item.is(Item.STOCK))
                    .count();
    int owed =
        Agreements.inForce(state).stream()
            .filter(trade -> trade.from().equals(power.id()))
            .mapToInt(trade -> trade.amount(freight))
            .sum();
    return Math.max(0, held - owed);
  }

  private static Optional<String> objection(State state, Power power, Answer answer) {
    for (String freight : Trade.FREIGHT) {
      int promised = trades(state, power, answer).stream().mapToInt(it -> it.amount(freight)).sum();
      if (promised > 0 && promised > means(state, power, freight)) {
        return Optional.of(
            "%s has only %s to lend."
                .formatted(power.name(), amount(means(state, power, freight), freight)));
      }
    }
    return Optional.empty();
  }

  private static List<Trade> trades(State state, Power power, Answer answer) {
    return Powers.of(state).inPlay().stream()
        .map(ally -> trade(power, ally, answer.amounts()))
        .filter(trade -> Trade.FREIGHT.stream().anyMatch(freight -> trade.amount(freight) > 0))
        .toList();
  }

  private static Trade trade(Power power, Power ally, Map<String, Integer> amounts) {
    Trade trade = Trade.of("promise", power.id(), ally);
    for (String freight : Trade.FREIGHT) {
      trade = trade.with(freight, amounts.getOrDefault(ally.id() + ":" + freight, 0));
    }
    return trade;
  }

  private static void announce(Play play, Power power, Trade trade) {
    Agreements.promise(play, trade);
    List<String> goods =
        Trade.FREIGHT.stream()
            .filter(it -> trade.amount(it) > 0)
            .map(it -> amount(trade.amount(it), it))
            .toList();
    play.emit(
        Event.of(
                "lending",
                "%s promises %s to %s."
                    .formatted(power.name(), Phrases.series(goods), trade.to().name()))
            .with("power", power.id())
            .with("to", trade.to().id()));
  }

  private static String amount(int number, String freight) {
    return switch (freight) {
      case Convoys.OIL -> number + " oil";
      case Convoys.RESOURCES -> Phrases.count(number, "resource");
      default -> Phrases.count(number, "build point");
    };
  }

  /**
   * Offers idle resources to an ally with idle factories, and keeps what adds to their joint
   * output.
   */
  private static Optional<Answer> advise(WhatIf state, Decision decision) {
    Power power = Powers.of(state).get(decision.details().get("power").asText());
    Map<String, Integer> amounts = new TreeMap<>();
    Planner now = Planner.amongFriends(state, power);
    for (Option option : decision.form().options()) {
      Power ally = Powers.of(state).get(option.details().get("to").asText());
      int offer =
          Math.min(
              option.details().get("max").asInt(),
              now.couldFeed(power, option.details().get("freight").asText(), ally));
      if (offer > 0) {
        int before = now.productionPoints(power) + now.productionPoints(ally);
        promise(state, power, amounts, option, offer);
        now = Planner.amongFriends(state, power);
        int gain = Math.max(0, now.productionPoints(power) + now.productionPoints(ally) - before);
        if (gain < offer) {
          promise(state, power, amounts, option, gain);
          now = Planner.amongFriends(state, power);
        }
      }
    }
    amounts.values().removeIf(amount -> amount == 0);
    return Optional.of(Answer.allot(amounts));
  }

  private static void promise(
      WhatIf state, Power power, Map<String, Integer> amounts, Option option, int amount) {
    amounts.put(option.id(), amount);
    Agreements.promise(
        state, trade(power, Powers.of(state).get(option.details().get("to").asText()), amounts));
  }
}
