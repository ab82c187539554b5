package org.salient.land.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Land;
import org.salient.model.land.Supply;
import org.salient.model.map.HexGrid;

/** The step in which a headquarters spends itself to ready other units. */
final class Reorganisation {
  /** An HQ is worth spending to ready this many times its own strength. */
  private static final int WORTHWHILE = 2;

  private Reorganisation() {}

  static Step step() {
    return Step.leaf("hq", "HQ reorganisation", Reorganisation::run)
        .help(
            "A ready, supplied HQ becomes spent to ready other units. Its rating is both its points"
                + " and its range in motorised movement points. A unit costs 1 point in the action"
                + " that matches its kind, and otherwise 2.");
  }

  private static void run(Play play) {
    Orders.untilDone(
        play,
        Impulse.of(play).phasing(),
        power -> decision(play, power),
        (power, answer) -> {
          Board board = Board.of(play);
          Unit hq = board.unit(answer.target());
          List<Unit> units = board.units(answer.units());
          units.forEach(unit -> Units.ready(play, unit));
          Units.spend(play, hq);
          String text = hq.name() + " reorganises " + Words.units(units) + ".";
          play.emit(
              Words.event(Land.REORGANISE, text, board.map(), hq.hex(), units).with("hq", hq.id()));
        });
  }

  private static Optional<Decision> decision(State state, Power power) {
    List<Option> units =
        hqs(state, power)
            .flatMap(hq -> inRange(state, hq).stream())
            .distinct()
            .sorted()
            .map(unit -> unit.option().with("cost", cost(state, unit)))
            .toList();
    Form form =
        Form.assign(units, (now, ids) -> targets(now, power, ids))
            .judgedBy((now, answer) -> objection(now, power, answer));
    String prompt = "Choose spent units, and an HQ to ready them. The HQ becomes spent.";
    return Optional.of(Decision.of(Land.REORGANISE, Powers.of(state).seat(power), prompt, form));
  }

  private static Stream<Unit> hqs(State state, Power power) {
    if (Impulse.of(state).action(power).orElse(Impulse.PASS).equals(Impulse.PASS)) {
      return Stream.empty();
    }
    return Board.of(state).onMap(power).stream()
        .filter(unit -> Arms.isHq(unit) && unit.hex() >= 0 && !unit.isSpent())
        .filter(Supply.of(state)::isSupplied);
  }

  private static int cost(State state, Unit unit) {
    LandTables tables = Ground.of(state).tables;
    boolean matching = Impulse.of(state).action(unit.power()).orElse("").equals(unit.kind().id());
    return matching ? tables.reorganiseMatching() : tables.reorganiseOther();
  }

  /** The spent units that an HQ reaches and can afford. It always reaches the next open hex. */
  private static List<Unit> inRange(State state, Unit hq) {
    Ground ground = Ground.of(state);
    Board board = Board.of(state);
    Front front = Front.of(state);
    int rating = Arms.hqRating(hq);
    List<Unit> units = new ArrayList<>();
    Search search = new Search(hq.hex(), 0);
    for (int entry = search.next(); entry != Search.NONE; entry = search.next()) {
      int hex = search.node(entry);
      for (Unit unit : board.unitsAt(hex)) {
        if (unit.isSpent() && !Arms.isHq(unit) && board.powers().cooperate(hq, unit)) {
          units.add(unit);
        }
      }
      for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
        int next = ground.overland(hex, direction);
        if (next >= 0) {
          int cost =
              search.cost(entry) + ground.terrain(next).motorised() * ground.climate(next).cost();
          if ((cost <= rating || entry == 0) && front.isOpen(next, hq.power())) {
            search.offer(next, cost, entry);
          }
        }
      }
    }
    units.removeIf(unit -> cost(state, unit) > rating);
    return units;
  }

  private static List<Option> targets(State state, Power power, List<String> ids) {
    List<Unit> units = Board.of(state).units(ids);
    HexGrid grid = Board.of(state).map().grid();
    return hqs(state, power)
        .filter(hq -> objection(state, hq, units).isEmpty())
        .map(
            hq ->
                hq.option()
                    .with("hex", grid.name(hq.hex()))
                    .with("text", total(state, units) + " of " + Arms.hqRating(hq) + " points"))
        .toList();
  }

  private static int total(State state, List<Unit> units) {
    return units.stream().mapToInt(unit -> cost(state, unit)).sum();
  }

  private static Optional<String> objection(State state, Power power, Answer answer) {
    Optional<Unit> hq = hqs(state, power).filter(it -> it.id().equals(answer.target())).findAny();
    return hq.isEmpty()
        ? Optional.of("Choose a ready, supplied HQ of " + power.name() + ".")
        : objection(state, hq.get(), Board.of(state).units(answer.units()));
  }

  private static Optional<String> objection(State state, Unit hq, List<Unit> units) {
    List<Unit> reached = inRange(state, hq);
    for (Unit unit : units) {
      if (!unit.isSpent() || Arms.isHq(unit)) {
        return Optional.of(unit.label() + (unit.isSpent() ? " is an HQ itself." : " is ready."));
      } else if (!reached.contains(unit)) {
        return Optional.of(hq.name() + " does not reach or serve " + unit.label() + ".");
      }
    }
    int points = total(state, units);
    return points > Arms.hqRating(hq)
        ? Optional.of(
            "That takes %d points, and %s has %d.".formatted(points, hq.name(), Arms.hqRating(hq)))
        : Optional.empty();
  }

  /** Readies the strongest units that one HQ can, if they are worth its own standstill. */
  static Optional<Answer> advise(WhatIf state, Decision decision) {
    Power power = Powers.of(state).get(decision.details().get("power").asText());
    Answer best = Answer.DONE;
    int most = 0;
    for (Unit hq : hqs(state, power).toList()) {
      List<Unit> chosen = new ArrayList<>();
      for (Unit unit : inRange(state, hq).stream().sorted(Arms.LEAST_VALUED.reversed()).toList()) {
        if (total(state, chosen) + cost(state, unit) <= Arms.hqRating(hq)) {
          chosen.add(unit);
        }
      }
      int gain = chosen.stream().mapToInt(Unit::strength).sum() - WORTHWHILE * hq.strength();
      if (gain > most) {
        most = gain;
        best = Answer.assign(Units.ids(chosen), hq.id());
      }
    }
    return Optional.of(best);
  }
}
