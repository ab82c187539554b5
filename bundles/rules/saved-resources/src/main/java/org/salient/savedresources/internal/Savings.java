package org.salient.savedresources.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Production;
import org.salient.model.economy.Statistic;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/**
 * Saved build points. What the hexes may release is added to a power's points, and is taken from
 * them only if it is spent.
 */
final class Savings {
  private static final String SAVE = "save-build-points";
  private static final Statistic LINE =
      Statistic.of(
          Stock.POINTS.id,
          "Production",
          Stock.POINTS.title,
          "The saved build points that it may spend in this turn.",
          item -> item.is(Stock.POINTS.id));

  private Savings() {}

  static void register(Registrar registrar) {
    registrar.addTo(Economy.ADJUSTMENTS, Savings::released);
    registrar.addTo(Economy.STATISTICS, (state, power) -> List.of(LINE));
    registrar.after(
        Economy.BUILD_STEP,
        Step.sequence(
                "savings",
                "Savings",
                Step.leaf("withdraw", "Spend savings", Savings::withdraw)
                    .help("Saved points that were spent leave the map."),
                Step.leaf("save", "Save build points", Savings::save)
                    .when(state -> state.turn() < Calendar.of(state).turns())
                    .help("Points that are left can be saved in home cities."))
            .help("Build points go into savings, or come out."));
    registrar.advise(SAVE, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
  }

  private static List<Item> released(State state, Power power) {
    WorldMap map = Board.of(state).map();
    Data spending = Stock.rules(state).get("spending");
    List<Item> items = new ArrayList<>();
    for (Map.Entry<Integer, Integer> store : Stock.POINTS.heldBy(state, power).entrySet()) {
      Place city = map.place(store.getKey()).orElseThrow();
      int most =
          spending.get("city").asInt()
              + (city.isMajorPort() ? spending.get("major-port").asInt() : 0)
              + (city.isCapital() ? spending.get("capital").asInt() : 0);
      items.add(
          Item.of(
                  city.id() + "-savings",
                  "Savings at " + city.name(),
                  city.hex(),
                  Item.BUILD_POINTS,
                  Stock.POINTS.id)
              .amount(Math.min(most, store.getValue()))
              .with(
                  "status", "Holds %d, and releases at most %d".formatted(store.getValue(), most)));
    }
    return items;
  }

  private static void withdraw(Play play) {
    for (Power power : Powers.of(play).inPlay()) {
      int left = Production.of(play).pointsLeft(power);
      for (Item savings : released(play, power)) {
        int kept = Math.min(left, savings.amount());
        Stock.POINTS.add(play, savings.hex(), kept - savings.amount());
        left -= kept;
      }
      play.setLocal("savings", "surplus-" + power.id(), left);
    }
  }

  private static void save(Play play) {
    Orders.onceEach(
        play,
        Powers.of(play).inPlay(),
        power -> decision(play, power),
        (power, answer) -> deposit(play, power, answer));
  }

  private static Optional<Decision> decision(State state, Power power) {
    int surplus = state.local("surplus-" + power.id()).asInt(0);
    if (surplus < 1) {
      return Optional.empty();
    }
    Board board = Board.of(state);
    List<Option> cities = new ArrayList<>();
    int room = 0;
    for (int hex : Production.of(state).homeCities(power)) {
      int free = Stock.POINTS.room(state, board.map().place(hex).orElseThrow());
      if (free > 0) {
        cities.add(board.option(hex).with("max", free));
        room += free;
      }
    }
    int points = Math.min(surplus, room);
    String prompt =
        "Where does %s save its unspent build points (%d)?".formatted(power.name(), points);
    return Optional.of(
        Decision.of(SAVE, board.powers().seat(power), prompt, Form.allot(cities, points, points)));
  }

  private static void deposit(Play play, Power power, Answer answer) {
    WorldMap map = Board.of(play).map();
    for (Map.Entry<String, Integer> share : answer.amounts().entrySet()) {
      int hex = map.locate(share.getKey());
      if (share.getValue() > 0) {
        Stock.POINTS.add(play, hex, share.getValue());
        String text =
            "%s saves %s at %s."
                .formatted(
                    power.name(),
                    Phrases.count(share.getValue(), "build point"),
                    map.describe(hex));
        play.emit(
            Event.of("build-points-saved", text)
                .with("power", power.id())
                .with("hex", share.getKey()));
      }
    }
  }
}
