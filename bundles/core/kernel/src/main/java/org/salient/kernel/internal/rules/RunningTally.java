package org.salient.kernel.internal.rules;

import java.util.ArrayList;
import java.util.List;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Tally;

/** The answer to one query, as each module has its say. */
final class RunningTally<R> implements Tally<R> {
  private final List<Line<R>> lines = new ArrayList<>(0);
  private R value;
  private String module = "";

  private record Said<R>(String label, String module, R before, R after) implements Line<R> {}

  RunningTally(R base) {
    value = base;
  }

  @SuppressWarnings("unchecked") // A query's id stands for its types; a mismatch is the module's.
  <A> void hear(Hook<Registrar.Contribution<?, ?>> hook, State state, A subject) {
    module = hook.module();
    hook.run(code -> ((Registrar.Contribution<A, R>) code).contribute(state, subject, this));
  }

  @Override
  public R value() {
    return value;
  }

  @Override
  public void set(R changed, String label) {
    lines.add(new Said<>(label, module, value, changed));
    value = changed;
  }

  @Override
  public List<Line<R>> lines() {
    return List.copyOf(lines);
  }
}
