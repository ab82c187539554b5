package org.salient.land.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.model.land.Odds;

/** Asks the modules for their say in a combat, and if a player is looking writes down each line. */
final class Ledger {
  private final State state;
  private final boolean writing;
  private final List<Odds.Factor> lines = new ArrayList<>();

  private record Line(String label, String value, String module) implements Odds.Factor {}

  Ledger(State state, boolean writing) {
    this.state = state;
    this.writing = writing;
  }

  /** Whether lines are kept. An AI's thousands of reckonings skip the cost of wording them. */
  boolean isWriting() {
    return writing;
  }

  List<Odds.Factor> lines() {
    return List.copyOf(lines);
  }

  void add(String label, String value) {
    add(label, value, LandModule.ID);
  }

  void add(String label, String value, String module) {
    lines.add(new Line(label, value, module));
  }

  /**
   * The answer to a query, with a line for each change, worded from the values before and after.
   */
  <A, R> R ask(Query<A, R> query, A subject, R base, BiFunction<R, R, String> change) {
    if (!writing) {
      return state.query(query, subject, base);
    }
    Tally<R> tally = state.explain(query, subject, base);
    for (Tally.Line<R> line : tally.lines()) {
      add(line.label(), change.apply(line.before(), line.after()), line.module());
    }
    return tally.value();
  }
}
