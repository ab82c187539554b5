package org.salient.air.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Weather;

/** A question that sends units over hexes, with its targets, refusals and previews. */
abstract class Tasking {
  private final String kind;

  Tasking(String kind) {
    this.kind = kind;
  }

  abstract String prompt(State state, Power power);

  /** The end of a sentence that says why a unit cannot be sent anywhere, or null. */
  abstract @Nullable String unfitness(State state, Unit unit);

  /** A power's units that might be fit, found cheaply. */
  abstract List<Unit> candidates(State state, Power power);

  /** The hexes worth sending a power's units to, whatever the range. */
  abstract IntStream hexes(State state, Power power);

  /** The refusal of any other hex. */
  abstract String noTarget(State state, int hex);

  /** The aircraft whose range counts for a unit. */
  Unit flyer(State state, Unit unit) {
    return unit;
  }

  int range(Wings wings, Unit aircraft) {
    return wings.range(aircraft);
  }

  /** Why fit units cannot go to a target within their range. */
  Optional<String> objection(State state, List<Unit> units, int hex) {
    return Optional.empty();
  }

  abstract Preview preview(State state, List<Unit> units, int hex);

  abstract void send(Play play, List<Unit> units, int hex);

  /** Takes these powers' orders, one in each run of the leaf. */
  final void run(Play play, List<Power> powers) {
    Orders.untilDone(
        play,
        powers,
        power -> decision(play, power),
        (power, answer) -> {
          Order order = Order.of(play, answer);
          send(play, order.units(), order.hex());
        });
  }

  /** The units that have somewhere to go, worked out one by one. */
  final Stream<Unit> able(State state, Power power) {
    List<Unit> fit = fit(state, power);
    int[] hexes = fit.isEmpty() ? new int[0] : flyable(state, power);
    return fit.stream().filter(unit -> Arrays.stream(hexes).anyMatch(canGo(state, unit)));
  }

  final List<Unit> fit(State state, Power power) {
    return candidates(state, power).stream().filter(it -> unfitness(state, it) == null).toList();
  }

  /** Whether a fit unit can go to a target by itself. */
  final IntPredicate canGo(State state, Unit unit) {
    return inReach(state, unit).and(hex -> objection(state, List.of(unit), hex).isEmpty());
  }

  private IntPredicate inReach(State state, Unit unit) {
    Wings wings = Wings.of(state);
    Unit flyer = flyer(state, unit);
    int range = range(wings, flyer);
    return hex -> wings.reaches(flyer, hex, range);
  }

  final int[] flyable(State state, Power power) {
    BitSet all = new BitSet();
    hexes(state, power).forEach(all::set);
    return all.stream().filter(Wings.of(state)::isFlyable).toArray();
  }

  /** Those of some hexes to which a fit group can go. */
  final IntStream open(State state, List<Unit> units, int[] hexes) {
    IntStream open = Arrays.stream(hexes);
    for (Unit unit : units) {
      open = open.filter(inReach(state, unit));
    }
    return open.filter(hex -> objection(state, units, hex).isEmpty());
  }

  final IntStream open(State state, List<Unit> units) {
    return units.isEmpty() || units.stream().anyMatch(unit -> unfitness(state, unit) != null)
        ? IntStream.empty()
        : open(state, units, flyable(state, units.get(0).power()));
  }

  private Optional<Decision> decision(State state, Power power) {
    Wings wings = Wings.of(state);
    List<Option> units =
        able(state, power)
            .map(unit -> unit.option().with("radius", range(wings, flyer(state, unit))))
            .toList();
    if (units.isEmpty()) {
      return Optional.empty();
    }
    Form form = Form.assign(units, this::targets).judgedBy(Order.judge(power, this::refusal));
    Data mission = state.local(Sorties.MISSION);
    return Optional.of(
        Decision.of(kind, Powers.of(state).seat(power), prompt(state, power), form)
            .with("mission", mission.isNull() ? null : mission)
            .with("attacks", Flight.arrows(state))
            .previewedBy(this::preview));
  }

  private List<Option> targets(State state, List<String> ids) {
    Board board = Board.of(state);
    return open(state, board.units(ids)).mapToObj(board::option).toList();
  }

  private Preview preview(State state, Answer answer) {
    if (answer.isDone()) {
      return Preview.of("No more flights");
    }
    Order order = Order.of(state, answer);
    return preview(state, order.units(), order.hex()).with("hex", Words.name(state, order.hex()));
  }

  private Optional<String> refusal(State state, Order order) {
    Wings wings = Wings.of(state);
    int hex = order.hex();
    for (Unit unit : order.units()) {
      String unfit = unfitness(state, unit);
      if (unfit != null) {
        return Optional.of(unit.label() + unfit);
      }
      Unit flyer = flyer(state, unit);
      if (!wings.reaches(flyer, hex, range(wings, flyer))) {
        return Optional.of(flyer.label() + wings.shortfall(flyer, hex, range(wings, flyer)));
      }
    }
    if (hexes(state, order.units().get(0).power()).noneMatch(it -> it == hex)) {
      return Optional.of(noTarget(state, hex));
    } else if (!wings.isFlyable(hex)) {
      String weather = Weather.of(state).at(hex);
      return Optional.of(
          "Nothing flies in the " + weather + " at " + Words.place(state, hex) + ".");
    }
    return objection(state, order.units(), hex);
  }
}
