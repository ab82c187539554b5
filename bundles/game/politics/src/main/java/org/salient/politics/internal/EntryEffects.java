package org.salient.politics.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Trade;

/** What the entry options change in the other rules. */
final class EntryEffects {
  private static final int WHOLE = 100;

  private EntryEffects() {}

  static void register(Registrar registrar) {
    registrar.contribute(Economy.MULTIPLE, EntryEffects::multiple);
    registrar.contribute(Economy.LENDING_LIMIT, EntryEffects::lending);
    registrar.contribute(Economy.CARRIERS, EntryEffects::carriers);
    registrar.contribute(Economy.TRADES, EntryEffects::embargoes);
    registrar.contribute(Queries.ACTIONS, EntryEffects::actions);
  }

  /** The options in force that have an effect of one kind. */
  private static List<Data> inForce(State state, String effect) {
    if (!Entry.isUsed(state)) {
      return List.of();
    }
    Entry entry = new Entry(state);
    return entry.options().entrySet().stream()
        .filter(option -> option.getValue().has(effect) && entry.isInForce(option.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static String label(Data option) {
    return "US entry: " + option.get("name").asText();
  }

  private static void multiple(State state, Power power, Tally<Integer> tally) {
    for (Data option : inForce(state, "multiple")) {
      if (power.equals(new Entry(state).power())) {
        tally.set(tally.value() + option.get("multiple").asInt(), label(option));
      }
    }
  }

  private static void lending(State state, Economy.Loan loan, Tally<Integer> tally) {
    for (Data option : inForce(state, "lend")) {
      Data terms = option.get("lend");
      int limit = terms.get(loan.freight()).asInt(0);
      if (limit > tally.value()
          && loan.from().equals(new Entry(state).power())
          && !Powers.of(state).isNeutral(loan.to())
          && Rules.powers(state, terms.get("to")).contains(loan.to())) {
        tally.set(limit, label(option));
      }
    }
  }

  private static void carriers(State state, Power power, Tally<List<Power>> tally) {
    for (Data option : inForce(state, "carry")) {
      Power usa = new Entry(state).power();
      if (Rules.powers(state, option.get("carry")).contains(power)
          && !tally.value().contains(usa)) {
        tally.set(Stream.concat(tally.value().stream(), Stream.of(usa)).toList(), label(option));
      }
    }
  }

  private static void embargoes(State state, Board board, Tally<List<Trade>> tally) {
    for (Data option : inForce(state, "embargo")) {
      List<Trade> trades =
          tally.value().stream().map(trade -> cut(state, trade, option.get("embargo"))).toList();
      tally.set(trades, label(option));
    }
  }

  /** What is paid in return for embargoed goods falls with them. */
  private static Trade cut(State state, Trade trade, Data embargo) {
    Power victim = Rules.power(state, embargo.get("to"));
    List<String> givers = embargo.get("from").asTexts();
    if (!(trade.to().equals(victim) && givers.contains(trade.from()))
        && !(trade.from().equals(victim.id()) && givers.contains(trade.to().id()))) {
      return trade;
    }
    int left = WHOLE - embargo.get("percent").asInt();
    Trade reduced = trade;
    for (String freight : Trade.FREIGHT) {
      reduced = reduced.with(freight, trade.amount(freight) * left / WHOLE);
    }
    return reduced;
  }

  private static void actions(State state, Power power, Tally<List<String>> tally) {
    for (Data option : inForce(state, "action")) {
      String action = option.get("action").asText();
      if (new Entry(state).isolates(power) && !tally.value().contains(action)) {
        tally.set(Stream.concat(tally.value().stream(), Stream.of(action)).toList(), label(option));
      }
    }
  }
}
