package org.salient.kernel.internal.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.Step;

/**
 * A step in its place in one game's sequence of play, with every module's edits made.
 *
 * @param wrappers the code around a leaf, from the inside out
 */
public record Node(
    String path, Hook<Step> step, List<Hook<Node.Wrapper>> wrappers, List<Node> children) {

  /** Code around a leaf. */
  public interface Wrapper {
    void run(Play play, Consumer<Play> inner);
  }

  public String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  public String title() {
    return step.code().title();
  }

  public String module() {
    return step.module();
  }

  public Optional<Consumer<Play>> code() {
    return step.code().code();
  }

  public boolean repeats() {
    return step.code().repeats();
  }

  public boolean countsTurns() {
    return step.code().countsTurns();
  }

  public boolean applies(State state) {
    return step.call(definition -> definition.condition().test(state));
  }
}
