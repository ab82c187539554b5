package org.salient.economy.internal.build;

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
import org.salient.model.Location;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Project;
import org.salient.model.naval.Naval;

/** The step in which build points are spent, one purchase at a time. */
public final class Building {
  /** The table of the turn in which each ship on a slipway is launched. */
  static final String LAUNCHES = "economy.launches";

  private Building() {}

  public static void register(Registrar registrar) {
    registrar.append(
        Steps.PRODUCTION,
        Step.leaf("build", "Build", Building::run)
            .help(
                "Choose a type, and a unit is drawn at random from your force pool. In each class"
                    + " you may build only a little more than last turn. Ships are paid for twice."));
    registrar.before(
        Steps.ARRIVALS,
        Step.leaf("launches", "Launches", Building::launch)
            .help(
                "A ship that has had its first cycle waits in the construction pool for its second."));
    // Repairs are bought like anything else, so the free repair does not run.
    registrar.wrap(Naval.REPAIR_STEP, (play, free) -> {});
    registrar.on("war", Budget::onWar);
    registrar.advise(
        Economy.BUILD, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
    registrar.advise(Economy.SITE, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
    Scrapping.register(registrar);
  }

  private static void run(Play play) {
    Orders.untilDone(
        play,
        Powers.of(play).inPlay(),
        power -> decision(play, power),
        (power, answer) ->
            Offer.find(play, power, answer.option()).ifPresent(offer -> buy(play, power, offer)));
  }

  private static List<Offer> open(State state, Power power) {
    Budget budget = Budget.of(state, power);
    return budget.points() < 1 || budget.turn() != state.turn()
        ? List.of()
        : Offer.all(state, power).stream().filter(it -> budget.objection(it).isEmpty()).toList();
  }

  private static Optional<Decision> decision(State state, Power power) {
    List<Offer> offers = open(state, power);
    if (offers.isEmpty()) {
      return Optional.empty();
    }
    int points = Budget.of(state, power).points();
    List<Option> options = new ArrayList<>();
    offers.forEach(offer -> options.add(offer.option(state)));
    options.add(Option.of(Answer.DONE.option(), "Build nothing more"));
    String prompt =
        "%s has %s left. What does it build?"
            .formatted(power.name(), Phrases.count(points, "build point"));
    return Optional.of(
        Decision.of(Economy.BUILD, Powers.of(state).seat(power), prompt, Form.pickOne(options))
            .with("points", points)
            .with("income", Budget.of(state, power).income())
            .orElse(
                BuildAdvice.best(state, power, offers)
                    .map(it -> Answer.one(it.key()))
                    .orElse(Answer.DONE)));
  }

  private static void buy(Play play, Power power, Offer offer) {
    int due = play.turn() + offer.turns();
    if (offer.project().isPresent()) {
      Project project = offer.project().get();
      String hex = project.sites().map(sites -> site(play, power, project, sites)).orElse(null);
      Budget.pay(play, power, offer);
      play.emit(
          Event.signal(Economy.PROJECT_BEGUN)
              .with("project", offer.id())
              .with("power", power.id())
              .with("hex", hex)
              .with("turn", due));
      return;
    }
    List<Unit> pool = offer.units();
    Unit unit = pool.get(areAlike(pool) ? 0 : play.roll("force-pool", pool.size()) - 1);
    Budget.pay(play, power, offer);
    Units.move(play, unit, offer.twoCycles() ? Economy.SLIPWAY : Location.arriving(due));
    if (offer.twoCycles()) {
      play.set(LAUNCHES, unit.id(), due);
    }
    String type =
        offer.order().equals(Offer.REPAIR)
            ? "ship-repair"
            : offer.twoCycles() ? "ship-laid-down" : Economy.UNIT_BUILT;
    play.emit(
        Event.of(type, sentence(play, power, offer, unit))
            .with("power", power.id())
            .with("unit", unit.id())
            .with("units", List.of(unit.id()))
            .with("type", unit.type().id())
            .with("cost", offer.cost())
            .with("turn", due));
  }

  /** A draw among identical counters needs no roll, so it can be undone. */
  private static boolean areAlike(List<Unit> pool) {
    return pool.stream().allMatch(unit -> unit.facts().equals(pool.get(0).facts()));
  }

  private static String sentence(Play play, Power power, Offer offer, Unit unit) {
    String verb =
        switch (offer.order()) {
          case Offer.REPAIR -> "repairs";
          case Offer.FINISH -> "fits out";
          default -> offer.twoCycles() ? "lays down" : "builds";
        };
    return "%s %s %s for %s, %s %s."
        .formatted(
            power.name(),
            verb,
            unit.label(),
            Phrases.count(offer.cost(), "point"),
            offer.twoCycles() ? "to be launched in" : "due in",
            Calendar.of(play).label(play.turn() + offer.turns()));
  }

  private static String site(Play play, Power power, Project project, List<Integer> hexes) {
    List<Option> sites = hexes.stream().map(Board.of(play)::option).toList();
    Decision where =
        Decision.of(
            Economy.SITE,
            Powers.of(play).seat(power),
            project.name() + ": where?",
            Form.pickOne(sites));
    return play.ask(where.with("power", power.id()).with("project", project.id())).option();
  }

  private static void launch(Play play) {
    for (Map.Entry<String, Data> launch : play.table(LAUNCHES).entrySet()) {
      if (launch.getValue().asInt() <= play.turn()) {
        play.set(LAUNCHES, launch.getKey(), null);
        Board.of(play)
            .find(launch.getKey())
            .filter(ship -> ship.location().equals(Economy.SLIPWAY))
            .ifPresent(ship -> launch(play, ship));
      }
    }
  }

  private static void launch(Play play, Unit ship) {
    Units.move(play, ship, Economy.CONSTRUCTION_POOL);
    play.emit(
        Event.of("ship-launched", ship.name() + " is launched, and waits for her second cycle.")
            .with("power", ship.power().id())
            .with("units", List.of(ship.id())));
  }
}
