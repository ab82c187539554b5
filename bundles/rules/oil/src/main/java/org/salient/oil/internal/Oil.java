package org.salient.oil.internal;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.salient.api.Event;
import org.salient.api.GameModule;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Display;
import org.salient.model.Note;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Production;
import org.salient.model.economy.Statistic;

/** The final reorganisation costs oil. */
@Component
public final class Oil implements GameModule {
  private static final String REFUEL = "refuel";
  private static final String UNPAID = "oil.unpaid";
  private static final String BURNT = "Burnt to reorganise units.";
  private static final Statistic LINE =
      Statistic.of(
          "oil-burnt",
          "Oil",
          "Oil burnt",
          "The oil that reorganised units in this turn.",
          item -> item.is(Item.OIL, Item.CONSUMED));

  /** About one in so many of a power's oil users is spent when a turn ends. */
  private static final int SPENT_ONE_IN = 2;

  @Override
  public String id() {
    return "oil";
  }

  @Override
  public void register(Registrar registrar) {
    registrar.before(
        Steps.FINAL_REORGANISATION,
        Step.leaf(REFUEL, "Pay oil", Oil::run)
            .help(
                "Choose the spent units that get oil. The others stay spent through the next turn."));
    registrar.contribute(
        Queries.RECOVERS,
        (state, unit, recovers) -> {
          if (state.get(UNPAID, unit.power().id()).asTexts().contains(unit.id())) {
            recovers.set(false, "No oil");
          }
        });
    registrar.after(
        Steps.FINAL_REORGANISATION,
        Step.leaf(
                "close-depots",
                "Oil accounts",
                play -> play.table(UNPAID).keySet().forEach(key -> play.set(UNPAID, key, null)))
            .help("The turn's oil accounts are closed."));
    registrar.advise(REFUEL, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
    registrar.contribute(
        Economy.OIL_DEMAND,
        (state, power, demand) ->
            demand.set(demand.value() + demand(state, power), "Reorganisation"));
    registrar.addTo(Economy.STATISTICS, (state, power) -> List.of(LINE));
    Display.FIGURES.add(registrar, Oil::figures);
    Display.UNIT_NOTES.add(
        registrar,
        (state, unit) ->
            Fuel.cost(state, unit) == 0
                ? List.of()
                : List.of(Note.of("Oil to reorganise", Fuel.text(Fuel.cost(state, unit)))));
  }

  private static int demand(State state, Power power) {
    return Fuel.rounded(total(state, Board.of(state).onMap(power)) / SPENT_ONE_IN);
  }

  private static int total(State state, List<Unit> units) {
    return units.stream().mapToInt(unit -> Fuel.cost(state, unit)).sum();
  }

  private static List<Note> figures(State state, Power power) {
    return List.of(
        Note.of("Oil due", Fuel.text(total(state, Depot.thirsty(state, power))))
            .hint("What it would take to reorganise all its spent units."));
  }

  private static void run(Play play) {
    Orders.onceEach(
        play,
        Powers.of(play).inPlay(),
        power -> decision(play, power),
        (power, answer) -> pay(play, power, answer.options()));
  }

  /** What rounds to nothing is free, and needs no decision. */
  private static Optional<Decision> decision(State state, Power power) {
    List<Unit> thirsty = Depot.thirsty(state, power);
    if (Fuel.rounded(total(state, thirsty)) == 0) {
      return Optional.empty();
    }
    Depot depot = Depot.of(state, power);
    List<Option> options =
        thirsty.stream()
            .map(
                it ->
                    it.option()
                        .with("text", Fuel.text(depot.cost(it.id())) + " oil")
                        .with("warning", depot.reaches(it) ? null : "No path to oil"))
            .toList();
    String prompt =
        "Which %s units get oil? All of them would take %s."
            .formatted(power.adjective(), Fuel.text(total(state, thirsty)));
    return Optional.of(
        Decision.of(
                REFUEL,
                Powers.of(state).seat(power),
                prompt,
                Form.pickSome(options, 0, options.size()))
            .checkedBy((now, answer) -> objection(Depot.of(now, power), answer))
            .previewedBy((now, answer) -> preview(Depot.of(now, power), answer))
            .orElse(Answer.list(depot.advice())));
  }

  private static Optional<String> objection(Depot depot, Answer answer) {
    return depot.bill(answer.options()).isPresent()
        ? Optional.empty()
        : Optional.of(
            "They need "
                + Fuel.text(depot.cost(answer.options()))
                + " oil, and too little can reach them.");
  }

  private static Preview preview(Depot depot, Answer answer) {
    List<Item> bill = depot.bill(answer.options()).orElse(List.of());
    Preview preview =
        Preview.of(
            "They need %s, which burns %d oil"
                .formatted(Fuel.text(depot.cost(answer.options())), bill.size()));
    for (Item barrel : bill) {
      preview =
          preview.line(
              barrel.name(), barrel.is(Item.USED) ? "a factory wanted it" : "spare", "oil");
    }
    return preview;
  }

  private static void pay(Play play, Power power, List<String> units) {
    List<Item> bill = Depot.of(play, power).bill(units).orElseThrow();
    List<String> unpaid =
        Depot.thirsty(play, power).stream()
            .map(Unit::id)
            .filter(id -> !units.contains(id))
            .toList();
    bill.forEach(barrel -> Production.of(play).consume(play, barrel, BURNT));
    play.set(UNPAID, power.id(), unpaid);
    String text =
        "%s burns %d oil to reorganise %s%s."
            .formatted(
                power.name(),
                bill.size(),
                Phrases.count(units.size(), "unit"),
                unpaid.isEmpty() ? "" : ", and leaves " + unpaid.size() + " spent");
    play.emit(
        Event.of("oil-burnt", text)
            .with("power", power.id())
            .with("amount", bill.size())
            .with("units", unpaid));
  }
}
