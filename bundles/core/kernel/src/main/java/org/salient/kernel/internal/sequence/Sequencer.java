package org.salient.kernel.internal.sequence;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.salient.api.Event;
import org.salient.api.data.Data;
import org.salient.host.ModuleDescriptor;
import org.salient.kernel.internal.rules.ModuleFault;
import org.salient.kernel.internal.rules.Node;
import org.salient.kernel.internal.rules.Rulebook;
import org.salient.kernel.internal.rules.RuledState;
import org.salient.kernel.internal.sequence.Pause.Reason;
import org.salient.kernel.internal.state.Position;

/**
 * Takes a game from one pause to the next.
 *
 * <p>A frame names its step by path and lists the children that it has begun by name, never by
 * number. So a position still means the same after modules have added or removed steps around it.
 */
public final class Sequencer {
  /** In a leaf's frame: it is to run again. */
  static final String AGAIN = "again";

  /** In a leaf's frame: the digressions that it has asked for. */
  static final String THEN = "then";

  /** In a leaf's frame: the level of the step that it leaves. */
  static final String EXIT = "exit";

  /** In a leaf's frame: its code has ended, and only the three above remain to be seen to. */
  private static final String RAN = "ran";

  /** In any other frame: the children begun. A loop between passes has none. */
  private static final String BEGUN = "begun";

  private static final int MOVES_WITHOUT_A_PAUSE = 200_000;

  /** What the sequencer needs of the game around it. */
  public interface Table {
    OptionalLong roll(String key, long sides);

    /** Brings the modules' stored data up to date with their code. */
    void migrate();

    /**
     * Offers a moment at which rules may be switched.
     *
     * @param path the step that is about to start, or {@link ModuleDescriptor#ANY}
     * @return whether the rules or the position have changed
     */
    boolean safePoint(String path, boolean turnStart, Run run);

    /** Takes a module that has wound down out of the game. */
    void woundDown(String module, Run run);
  }

  /** How a run begins. */
  public enum Start {
    /** With inputs that the same code has accepted. */
    PLAIN,
    /** With leave to start the next turn. */
    NEXT_TURN,
    /** With code that may have changed, so that answers are checked again and data is migrated. */
    RESTART
  }

  private final RuledState state;
  private final Position position;
  private final Table table;
  private final Run run;
  private List<Input> inputs;
  private Start start;
  private boolean paused;

  private Sequencer(
      RuledState state, Position position, Table table, Run run, List<Input> inputs, Start start) {
    this.state = state;
    this.position = position;
    this.table = table;
    this.run = run;
    this.inputs = inputs;
    this.start = start;
  }

  /** Plays on from a state that has no provisional changes, until the run has its pause. */
  public static void play(
      RuledState state, Position position, Table table, Run run, List<Input> inputs, Start start) {
    new Sequencer(state, position, table, run, inputs, start).play();
  }

  private void play() {
    int mark = state.mark();
    try {
      if (start == Start.RESTART) {
        table.migrate();
      }
      for (int moves = 0; !paused; moves++) {
        mark = state.mark();
        move(moves);
      }
    } catch (ModuleFault fault) {
      state.forgetDerived();
      state.rollback(mark);
      report(fault);
    }
  }

  private void report(ModuleFault fault) {
    fault.log("in the step " + position.step());
    String text =
        "The rule '%s' failed and was rolled back: %s".formatted(fault.module(), fault.reason());
    run.log(Event.of("rule-failed", text).with("rule", fault.module()));
    Data details = Data.map("module", fault.module(), "message", fault.reason());
    stop(new Pause(Reason.FAULT, inputs, List.of(), details));
  }

  private void move(int moves) {
    if (!position.verdict().isNull()) {
      stop(Pause.of(Reason.END));
      return;
    }
    Data frame = position.top();
    Optional<Node> found = state.rulebook().steps().find(position.step());
    if (frame.isNull()) {
      position.push("", Data.NULL);
    } else if (found.isEmpty()) {
      leave();
    } else if (moves >= MOVES_WITHOUT_A_PAUSE) {
      throw new ModuleFault(
          found.get().module(), new IllegalStateException("Steps repeat without end"));
    } else if (frame.has(RAN)) {
      afterLeaf(found.get(), frame);
    } else if (found.get().code().isPresent()) {
      runLeaf(found.get());
    } else if (found.get().repeats() && !frame.has(BEGUN)) {
      beginPass(found.get(), frame);
    } else {
      enterNextChild(found.get(), frame);
    }
  }

  private void runLeaf(Node leaf) {
    if (inputs.isEmpty() && table.safePoint(ModuleDescriptor.ANY, false, run)) {
      return;
    }
    int mark = state.mark();
    Transaction attempt = new Transaction(state, table, run, inputs, start == Start.RESTART);
    try {
      new LeafPlay(leaf.module(), state, position, attempt).run(leaf, leaf.wrappers().size());
    } catch (Transaction.Suspension waiting) {
      run.stop(attempt.pause(), attempt.questions(), mark);
      paused = true;
      return;
    } finally {
      inputs = attempt.inputs();
    }
    if (attempt.isSuspended()) {
      throw new ModuleFault(
          leaf.module(), new IllegalStateException("A leaf must not catch Error or Throwable"));
    }
    inputs = List.of();
    run.events().addAll(attempt.events);
    position.setTop(position.top().with(RAN, true));
  }

  private void afterLeaf(Node leaf, Data frame) {
    List<Data> digressions = frame.get(THEN).asList();
    if (!digressions.isEmpty()) {
      Data next = digressions.get(0);
      position.setTop(frame.with(THEN, digressions.subList(1, digressions.size())));
      state
          .rulebook()
          .steps()
          .find(next.get("step").asText())
          .ifPresent(node -> enter(node, next.get("locals")));
    } else if (frame.has(EXIT)) {
      while (position.depth() > frame.get(EXIT).asInt()) {
        leave();
      }
    } else if (frame.has(AGAIN)) {
      position.setTop(Data.map("step", leaf.path()));
    } else {
      leave();
    }
  }

  private void beginPass(Node loop, Data frame) {
    if (!loop.applies(state)) {
      leave();
    } else if (loop.countsTurns() && start != Start.NEXT_TURN) {
      stop(Pause.of(Reason.TURN));
    } else {
      if (loop.countsTurns()) {
        start = Start.PLAIN;
        position.startNextTurn();
      }
      position.setTop(frame.with(BEGUN, Data.EMPTY_LIST));
    }
  }

  private void enterNextChild(Node parent, Data frame) {
    List<String> begun = frame.get(BEGUN).asTexts();
    if (parent.repeats()
        && begun.isEmpty()
        && table.safePoint(parent.path(), parent.countsTurns(), run)) {
      return;
    }
    int next = parent.children().size();
    while (next > 0 && !begun.contains(parent.children().get(next - 1).name())) {
      next--;
    }
    if (next < parent.children().size()) {
      Node child = parent.children().get(next);
      if (!isHeldUp(child)) {
        position.setTop(frame.with(BEGUN, frame.get(BEGUN).plus(child.name())));
        enter(child, Data.NULL);
      }
    } else if (parent.repeats()) {
      position.setTop(frame.with(BEGUN, null));
    } else if (parent.path().isEmpty()) {
      position.finish(Data.map("winner", "draw", "text", "The game ends with no verdict."));
    } else {
      leave();
    }
  }

  /** Whether a rule is switched, or winds up, before a step can start. */
  private boolean isHeldUp(Node child) {
    List<String> unwound = position.unwound();
    if (child.countsTurns() && !unwound.isEmpty()) {
      position.setUnwound(unwound.subList(1, unwound.size()));
      position.push(Rulebook.windUpPath(unwound.get(0)), Data.NULL);
      return true;
    }
    return !child.repeats() && table.safePoint(child.path(), false, run);
  }

  private void enter(Node node, Data locals) {
    // The step goes on the stack first, so that its condition can read its arguments.
    node.step().run(step -> position.push(node.path(), locals));
    if (!node.repeats() && !node.applies(state)) {
      leave();
    }
  }

  private void leave() {
    String path = position.step();
    position.popTo(position.depth() - 1);
    Rulebook.woundDownBy(path).ifPresent(module -> table.woundDown(module, run));
  }

  private void stop(Pause pause) {
    run.stop(pause, List.of(), state.mark());
    paused = true;
  }
}
