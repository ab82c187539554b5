package org.salient.model.land;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.WorldMap;

/** The leaves in which every power breaks corps down and reforms them, by one rule. */
final class RegroupingSteps {
  private final Regrouping rule;

  RegroupingSteps(Regrouping rule) {
    this.rule = rule;
  }

  void install(Registrar registrar, BiConsumer<String, Step> place) {
    place.accept(
        Steps.BREAKDOWN,
        Step.leaf("break-down", "Break corps down", this::breakDown).help(rule.breakdownHelp()));
    place.accept(
        Steps.REFORM, Step.leaf("reform", "Reform corps", this::reform).help(rule.reformHelp()));
    registrar.advise(Regrouping.BREAKDOWN, RegroupingAdvice::breakdown);
    registrar.advise(Regrouping.REFORM, RegroupingAdvice::reform);
  }

  private void breakDown(Play play) {
    Orders.untilDone(
        play,
        Powers.of(play).inPlay(),
        power -> Optional.of(breakdownDecision(play, power)),
        (power, answer) -> {
          Unit corps = Board.of(play).unit(answer.units().get(0));
          int hex = corps.hex();
          List<Unit> divisions = rule.breakDown(play, corps, answer.target());
          String text = corps.label() + " breaks down into " + both(divisions);
          play.emit(event(play, Regrouping.BREAKDOWN, text, hex, divisions, corps));
          Stacking.of(play).enforce(play, hex);
        });
  }

  private void reform(Play play) {
    Orders.untilDone(
        play,
        Powers.of(play).inPlay(),
        power -> Optional.of(reformDecision(play, power)),
        (power, answer) -> {
          List<Unit> pair = Board.of(play).units(answer.units());
          Unit corps = rule.reform(play, pair.get(0), pair.get(1), answer.target());
          String text = both(pair) + " reform as " + corps.label();
          play.emit(event(play, Regrouping.REFORM, text, corps.hex(), List.of(corps), corps));
          Stacking.of(play).enforce(play, corps.hex());
        });
  }

  private static String both(List<Unit> units) {
    return units.stream().map(Unit::label).collect(Collectors.joining(" and "));
  }

  private static Event event(
      State state, String type, String text, int hex, List<Unit> units, Unit corps) {
    WorldMap map = Board.of(state).map();
    return Event.of(type, text + " at " + map.describe(hex) + ".")
        .with("hex", map.grid().name(hex))
        .with("units", Units.ids(units))
        .with("corps", corps.id())
        .with("power", corps.power().id());
  }

  private Decision breakdownDecision(State state, Power power) {
    List<Option> corps =
        Board.of(state).onMap(power).stream()
            .filter(unit -> breakdownObjection(state, power, List.of(unit)).isEmpty())
            .map(Unit::option)
            .toList();
    Form form = form(corps, 1, (now, units) -> breakdownObjection(now, power, units), this::ways);
    String prompt = "Break any " + power.adjective() + " corps or army down into two divisions?";
    return Decision.of(Regrouping.BREAKDOWN, Powers.of(state).seat(power), prompt, form);
  }

  private List<Option> ways(State state, List<Unit> units) {
    Unit corps = units.get(0);
    String warning = overstacks(state, corps) ? "Overstacks the hex: a unit must leave" : null;
    return rule.breakdowns(state, corps).stream().map(it -> it.with("warning", warning)).toList();
  }

  /** A breakdown adds one unit to its hex, and the base limits leave room for a third at most. */
  static boolean overstacks(State state, Unit corps) {
    return Board.of(state).unitsAt(corps.hex()).stream().filter(Unit::isLand).count() > 2;
  }

  private Optional<String> breakdownObjection(State state, Power power, List<Unit> units) {
    if (units.size() != 1 || !units.get(0).isCorps()) {
      return Optional.of("Choose one corps or army.");
    }
    Unit corps = units.get(0);
    return unfitness(state, power, corps)
        .or(
            () ->
                rule.breakdowns(state, corps).isEmpty()
                    ? Optional.of(rule.whyNoBreakdown(state, corps))
                    : Optional.empty());
  }

  private Decision reformDecision(State state, Power power) {
    Board board = Board.of(state);
    List<Option> divisions =
        board.onMap(power).stream()
            .filter(Unit::isDivision)
            .filter(
                one ->
                    board.unitsAt(one.hex()).stream()
                        .anyMatch(it -> reformObjection(state, power, List.of(one, it)).isEmpty()))
            .map(Unit::option)
            .toList();
    Form form =
        form(
            divisions,
            2,
            (now, units) -> reformObjection(now, power, units),
            (now, pair) -> rule.reforms(now, pair.get(0), pair.get(1)));
    String prompt = "Reform two stacked " + power.adjective() + " divisions into a corps?";
    return Decision.of(Regrouping.REFORM, Powers.of(state).seat(power), prompt, form);
  }

  private Optional<String> reformObjection(State state, Power power, List<Unit> units) {
    if (units.stream().filter(Unit::isDivision).distinct().count() != 2 || units.size() != 2) {
      return Optional.of("Choose two divisions.");
    }
    Unit one = units.get(0);
    Unit other = units.get(1);
    if (one.hex() != other.hex()) {
      return Optional.of("The two divisions must be in one hex.");
    }
    return unfitness(state, power, one)
        .or(() -> unfitness(state, power, other))
        .or(
            () ->
                rule.reforms(state, one, other).isEmpty()
                    ? Optional.of(rule.whyNoReform(state, one, other))
                    : Optional.empty());
  }

  private static Optional<String> unfitness(State state, Power power, Unit unit) {
    String reason = null;
    if (!unit.power().equals(power)) {
      reason = " is not under " + power.adjective() + " command.";
    } else if (unit.isMinor()) {
      reason = " is a minor country's. Only major powers break down and reform.";
    } else if (unit.hex() < 0) {
      reason = " is not in a land hex.";
    } else if (unit.isSpent()) {
      reason = " is spent.";
    } else if (Zoc.of(state).isInEnemyZoc(unit)) {
      reason = " is in an enemy zone of control.";
    }
    return Optional.ofNullable(reason).map(text -> unit.label() + text);
  }

  private static Form form(
      List<Option> units,
      int most,
      BiFunction<State, List<Unit>, Optional<String>> objection,
      BiFunction<State, List<Unit>, List<Option>> ways) {
    BiFunction<State, List<String>, List<Option>> targets =
        (state, ids) -> {
          List<Unit> chosen = Board.of(state).units(ids);
          return objection.apply(state, chosen).isEmpty() ? ways.apply(state, chosen) : List.of();
        };
    return Form.assign(units, targets)
        .atMost(most)
        .judgedBy(
            (state, answer) ->
                objection
                    .apply(state, Board.of(state).units(answer.units()))
                    .or(() -> unknown(answer.target(), targets.apply(state, answer.units()))));
  }

  private static Optional<String> unknown(String target, List<Option> ways) {
    List<String> ids = ways.stream().map(Option::id).toList();
    return ids.contains(target)
        ? Optional.empty()
        : Optional.of("'" + target + "' is not one of " + String.join(", ", ids) + ".");
  }
}
