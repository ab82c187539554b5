package org.salient.economy.internal.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Option;
import org.salient.economy.internal.plan.Industry;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;

/** A power's building as clients show it. */
public final class BuildSheet {
  private BuildSheet() {}

  public static Data of(State state, Power power) {
    Budget budget = Budget.of(state, power);
    List<Offer> offers = Offer.all(state, power);
    return Data.map(
            "power", power.id(), "points", budget.turn() == state.turn() ? budget.points() : 0)
        .with(
            "gearing",
            offers.stream()
                .filter(Offer::isGeared)
                .map(Offer::unitClass)
                .distinct()
                .map(it -> gearing(budget, it))
                .toList())
        .with(
            "offers",
            offers.stream().map(it -> offer(it.option(state), budget.objection(it))).toList())
        .with("arrivals", arrivals(state, power));
  }

  private static Data gearing(Budget budget, String unitClass) {
    int limit = budget.limit(unitClass);
    return Data.map("class", unitClass, "built", budget.built(unitClass))
        .with("limit", limit == Integer.MAX_VALUE ? null : limit);
  }

  private static Data offer(Option option, Optional<String> objection) {
    return Data.map("id", option.id(), "label", option.label(), "objection", objection.orElse(null))
        .merge(option.details());
  }

  private static List<Data> arrivals(State state, Power power) {
    Board board = Board.of(state);
    Map<Integer, List<Data>> byTurn = new TreeMap<>();
    for (Unit unit : board.units(power)) {
      boolean launch = unit.location().equals(Economy.SLIPWAY);
      int turn =
          launch ? state.get(Building.LAUNCHES, unit.id()).asInt(0) : unit.location().arrivalTurn();
      if (turn > 0) {
        String name = unit.label() + (launch ? " (launch)" : "");
        byTurn
            .computeIfAbsent(turn, key -> new ArrayList<>())
            .add(Data.map("name", name, "unit", unit.id()));
      }
    }
    for (Item item : Industry.assets(state)) {
      int turn = item.get("arrives").asInt(0);
      if (turn > state.turn() && board.controllerIndex(item.hex()) == power.index()) {
        Data entry = Data.map("name", item.name(), "hex", board.map().grid().name(item.hex()));
        byTurn.computeIfAbsent(turn, key -> new ArrayList<>()).add(entry);
      }
    }
    List<Data> arrivals = new ArrayList<>();
    byTurn.forEach(
        (turn, items) ->
            arrivals.add(
                Data.map("turn", turn, "date", Calendar.of(state).label(turn), "items", items)));
    return arrivals;
  }
}
