package org.salient.kernel.internal.game;

import java.util.List;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.host.GameRecord;
import org.salient.host.Replay;
import org.salient.host.Viewer;
import org.salient.kernel.internal.journal.JournalCursor;
import org.salient.kernel.internal.rules.Binding;
import org.salient.kernel.internal.rules.RuledState;

/** A cursor over a journal, with the content that the game had at each entry. */
final class JournalReplay implements Replay {
  private final JournalCursor cursor;
  private final Layers layers;
  private final RuledState state;
  private List<List<Data>> arrangement = List.of();

  JournalReplay(Services services, GameRecord record, Viewer viewer) {
    cursor = new JournalCursor(record, viewer);
    layers = new Layers(services, record, cursor.books());
    state = RuledState.view(cursor.state(), Binding.NONE);
  }

  @Override
  public State seek(int entry) {
    try {
      cursor.seek(entry);
    } catch (RuntimeException brokenWatcher) {
      // A derived value may be handed cells that only the content of another entry explains.
      state.forgetDerived();
      cursor.seek(entry);
    }
    if (!layers.arrangement().equals(arrangement)) {
      state.bind(layers.withoutRules());
      arrangement = layers.arrangement();
    }
    return state;
  }
}
