package org.salient.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.api.decision.Decision;

/**
 * The powers' decisions in a leaf of {@link Orders}, kept while the state stays as it is. A leaf
 * runs twice for each answer, and most answers are "done", which changes no other power's choices.
 */
final class OpenQuestions {
  private static final Derived<OpenQuestions> KEY = Derived.of("orders", OpenQuestions::new);

  /** The class tells apart two kinds of question that one leaf puts to the same power. */
  private record Asked(Class<?> question, Power power) {}

  private final State state;
  private final Map<Asked, Optional<Decision>> known = new HashMap<>();
  private long knownAt;

  private OpenQuestions(State state) {
    this.state = state;
  }

  static OpenQuestions of(State state) {
    return state.get(KEY);
  }

  /** A power's decision, if it has anything to choose from, with the detail "power". */
  Optional<Decision> put(Function<Power, Optional<Decision>> question, Power power) {
    if (knownAt != state.hash()) {
      known.clear();
      knownAt = state.hash();
    }
    return known.computeIfAbsent(
        new Asked(question.getClass(), power),
        asked ->
            question
                .apply(power)
                .filter(decision -> !decision.form().options().isEmpty())
                .map(decision -> decision.with("power", power.id())));
  }

  /** Makes a change that no decision depends on. */
  void keepThrough(Runnable change) {
    boolean current = knownAt == state.hash();
    change.run();
    if (current) {
      knownAt = state.hash();
    }
  }
}
