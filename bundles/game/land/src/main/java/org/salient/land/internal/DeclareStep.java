package org.salient.land.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;

/** The step in which the phasing powers declare all their attacks. */
final class DeclareStep {
  private DeclareStep() {}

  static Step step() {
    return Step.leaf("declare", "Declare attacks", DeclareStep::run)
        .help(
            "Choose ready, supplied units and an adjacent enemy hex. Naming the same hex again adds"
                + " units to that attack. All attacks are declared before any is fought, and they"
                + " are fought in this order. Look for 3:1 with armour in the open, or else 4:1.");
  }

  private static void run(Play play) {
    Orders.untilDone(
        play,
        Impulse.of(play).phasing(),
        power -> decision(play, power),
        (power, answer) -> {
          Order order = Order.of(play, answer);
          LandCombat.of(play).declare(play, order.units(), order.hex());
        });
  }

  private static Optional<Decision> decision(State state, Power power) {
    Combats combats = state.get(Services.COMBATS);
    List<Option> units =
        Board.of(state).onMap(power).stream()
            .filter(unit -> combats.targets(unit).length > 0 && combats.canAttack(unit))
            .filter(unit -> openHexes(state, List.of(unit)).findAny().isPresent())
            .map(Unit::option)
            .toList();
    if (units.isEmpty()) {
      return Optional.empty();
    }
    Form form =
        Form.assign(units, DeclareStep::targets)
            .judgedBy(Order.judge(power, (now, it) -> objection(now, it.units(), it.hex())));
    String left = Phrases.left(Impulse.of(state).left(power, Impulse.LAND_ATTACKS), "attack");
    String prompt = "Declare " + power.adjective() + " land attacks" + left + ".";
    return Optional.of(
        Decision.of(Land.ATTACK, Powers.of(state).seat(power), prompt, form)
            .with("attacks", combats.arrows())
            .previewedBy(DeclareStep::preview));
  }

  private static IntStream openHexes(State state, List<Unit> units) {
    return Arrays.stream(LandCombat.of(state).targets(units.get(0)))
        .filter(hex -> objection(state, units, hex).isEmpty());
  }

  private static Optional<String> objection(State state, List<Unit> units, int hex) {
    Combats combats = state.get(Services.COMBATS);
    Power power = units.get(0).power();
    if (Impulse.of(state).left(power, Impulse.LAND_ATTACKS) == 0
        && !combats.isAttacking(power, hex)) {
      return Optional.of("This action allows no more land attacks.");
    }
    return combats.objection(units, hex);
  }

  private static List<Option> targets(State state, List<String> ids) {
    Board board = Board.of(state);
    List<Unit> units = board.units(ids);
    Combats combats = state.get(Services.COMBATS);
    return (units.isEmpty() ? IntStream.empty() : openHexes(state, units))
        .mapToObj(
            hex ->
                board
                    .option(hex)
                    .with("text", combats.reckon(combats.joined(units, hex)).headline()))
        .toList();
  }

  private static Preview preview(State state, Answer answer) {
    if (answer.isDone()) {
      return Preview.of("No more attacks");
    }
    Order order = Order.of(state, answer);
    Combats combats = state.get(Services.COMBATS);
    return combats.odds(combats.joined(order.units(), order.hex())).preview();
  }
}
