package org.salient.air.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;

/** An answer that assigns a power's units to a hex, read in one state. */
record Order(List<Unit> units, int hex) {
  /** Reads an answer that has been judged. */
  static Order of(State state, Answer answer) {
    Board board = Board.of(state);
    return new Order(board.units(answer.units()), board.map().locate(answer.target()));
  }

  static Answer answer(State state, List<Unit> units, int hex) {
    return Answer.assign(Units.ids(units), Words.name(state, hex));
  }

  /** The units among which a decision chooses. */
  static List<Unit> choices(State state, Decision decision) {
    return Board.of(state).units(decision.form().options().stream().map(Option::id).toList());
  }

  /** A judge that refuses unknown hexes and other powers' units, and then asks a rule. */
  static BiFunction<State, Answer, Optional<String>> judge(
      Power power, BiFunction<State, Order, Optional<String>> rule) {
    return Orders.judge(power, Order::of, rule);
  }

  /** Why a power's action does not allow so many more missions. */
  static Optional<String> overLimit(State state, Power power, int missions) {
    int left = Impulse.of(state).left(power, Impulse.AIR_MISSIONS);
    return missions <= left
        ? Optional.empty()
        : Optional.of(
            "Each aircraft takes one air mission, and this action has %s left."
                .formatted(left == 0 ? "none" : "only " + left));
  }

  /** The powers in play that are not phasing. */
  static List<Power> opponents(State state) {
    Powers powers = Powers.of(state);
    return Impulse.of(state).side().map(powers::opponent).map(powers::inPlay).orElse(List.of());
  }
}
