package org.salient.land.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Unit;

/** An answer that assigns a power's units to a hex, read in one state. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Order(List<Unit> units, int[] route) {
  /** Reads an answer that has been judged. */
  static Order of(State state, Answer answer) {
    Board board = Board.of(state);
    return new Order(
        board.units(answer.units()),
        Stream.concat(answer.via().stream(), Stream.of(answer.target()))
            .mapToInt(board.map()::locate)
            .toArray());
  }

  /** A judge that refuses unknown hexes and other powers' units, and then asks a rule. */
  static BiFunction<State, Answer, Optional<String>> judge(
      Power power, BiFunction<State, Order, Optional<String>> rule) {
    return Orders.judge(power, Order::of, rule);
  }

  Unit unit() {
    return units.get(0);
  }

  int hex() {
    return route[route.length - 1];
  }
}
