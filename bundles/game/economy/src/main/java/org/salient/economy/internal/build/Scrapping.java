package org.salient.economy.internal.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
import org.salient.economy.internal.plan.Tables;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Location;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.Units;
import org.salient.model.economy.Economy;
import org.salient.model.naval.Ships;

/** The yearly chance to take old counters out of a force pool, so that draws are better. */
final class Scrapping {
  /** Advice scraps what is rated below this share of its type's average. */
  private static final double OUTDATED = 0.75;

  /** Advice leaves at least so many of a type to draw from. */
  private static final int FEWEST_LEFT = 4;

  private Scrapping() {}

  static void register(Registrar registrar) {
    registrar.after(
        Steps.FORCE_POOLS,
        Step.leaf("scrapping", "Scrapping", Scrapping::run)
            .when(
                state ->
                    Calendar.of(state).period(state.turn()) == 0
                        && state.turn() < Calendar.of(state).turns())
            .help(
                "At the start of a year you may scrap old counters, so that you never draw them again."));
    registrar.advise(Economy.SCRAP, Scrapping::advise);
  }

  private static void run(Play play) {
    Orders.onceEach(
        play,
        Powers.of(play).inPlay(),
        power -> Optional.of(decision(play, power)),
        (power, answer) -> scrap(play, power, answer));
  }

  private static Decision decision(State state, Power power) {
    Powers powers = Powers.of(state);
    int age =
        Tables.economy(state)
            .get("scrapping-age")
            .get(powers.isNeutral(power) ? "neutral" : "at-war")
            .asInt();
    int newest = Calendar.of(state).year(state.turn()) - age;
    List<Option> old =
        Offer.pool(state, power).stream()
            .filter(
                unit ->
                    !unit.has(Ships.CONVOY) && unit.get("year").asInt(Integer.MAX_VALUE) <= newest)
            .map(
                unit -> unit.option().with("text", unit.type().name() + ", " + unit.rating("year")))
            .toList();
    String prompt =
        "Which %s counters of %d or earlier are scrapped? They leave the game for good.";
    return Decision.of(
        Economy.SCRAP,
        powers.seat(power),
        prompt.formatted(power.adjective(), newest),
        Form.pickSome(old, 0, old.size()));
  }

  private static void scrap(Play play, Power power, Answer answer) {
    List<Unit> units = Board.of(play).units(answer.options());
    units.forEach(unit -> Units.move(play, unit, Location.SCRAPPED));
    if (!units.isEmpty()) {
      play.emit(
          Event.of(
                  "scrapping",
                  power.name() + " scraps " + Phrases.count(units.size(), "old counter") + ".")
              .with("power", power.id())
              .with("units", answer.options()));
    }
  }

  private static Optional<Answer> advise(WhatIf state, Decision decision) {
    Power power = Powers.of(state).get(decision.details().get("power").asText());
    List<String> old = decision.form().options().stream().map(Option::id).toList();
    List<String> scrapped = new ArrayList<>();
    for (Offer offer : Offer.all(state, power)) {
      double average = offer.units().stream().mapToInt(Scrapping::rating).average().orElse(0);
      offer.units().stream()
          .filter(unit -> old.contains(unit.id()) && rating(unit) < OUTDATED * average)
          .sorted(Comparator.comparingInt(Scrapping::rating))
          .limit(Math.max(0, offer.units().size() - FEWEST_LEFT))
          .forEach(unit -> scrapped.add(unit.id()));
    }
    return Optional.of(Answer.list(scrapped));
  }

  /** The sum of the numbers that its counter shows. */
  private static int rating(Unit unit) {
    return unit.kind() == UnitKind.AIR
        ? unit.get("printed").asTexts().stream().mapToInt(unit::rating).sum()
        : unit.strength() + unit.rating(Ships.AIR_GROUP) + unit.rating("reorganisation");
  }
}
