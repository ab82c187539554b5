package org.salient.kernel.internal.game;

import java.util.SortedMap;
import java.util.function.Consumer;
import org.salient.api.Editor;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.kernel.internal.rules.Hook;
import org.salient.kernel.internal.rules.Member;
import org.salient.kernel.internal.rules.ModuleFault;
import org.salient.kernel.internal.rules.RuledState;
import org.salient.kernel.internal.state.Store;

/** Keeps each module's stored data in the layout that its code expects. */
final class Migrations {
  /** The layout of the data of each module that has ever been on. It outlasts the module. */
  private static final String VERSIONS = "sys.data";

  private Migrations() {}

  /** Migrates the data of every module that is on. A failure is a {@link ModuleFault}. */
  static void run(RuledState state, Store store) {
    for (Member member : state.rulebook().members()) {
      String module = member.id();
      SortedMap<Integer, Consumer<Editor>> steps = state.rulebook().migrations(module);
      int current = steps.isEmpty() ? 1 : steps.lastKey() + 1;
      int stored = store.get(VERSIONS, module).asInt(current);
      for (int version = stored; version != current; version++) {
        Consumer<Editor> step = steps.get(version);
        if (step == null) {
          String cause =
              "Its data in this game has version %d, which it cannot bring to version %d.";
          throw new ModuleFault(module, new BadInputException(cause.formatted(stored, current)));
        }
        new Hook<>(module, step).run(code -> code.accept(state));
      }
      store.set(VERSIONS, module, Data.of(current));
    }
  }
}
