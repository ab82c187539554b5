package org.salient.offensivechits.internal;

import java.util.Collections;
import java.util.List;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Power;

/** One power's chits. Each is kept as the turn from which it can be used. */
record Chits(State state, Power power) {
  private static final String TABLE = OffensiveChits.ID;

  private Data cell() {
    return state.get(TABLE, power.id());
  }

  private List<Integer> turns() {
    return cell().get("ready").asList().stream().map(Data::asInt).sorted().toList();
  }

  int ready() {
    return (int) turns().stream().filter(turn -> turn <= state.turn()).count();
  }

  int coming() {
    return turns().size() - ready();
  }

  /** Whether it has bought one in the last so many turns. */
  boolean boughtWithin(int turns) {
    return cell().has("bought") && state.turn() - cell().get("bought").asInt() < turns;
  }

  /** Gives it the chits that it starts with, unless it has had them. */
  void endow(Editor editor, int count) {
    if (cell().isNull()) {
      editor.set(TABLE, power.id(), Data.map("ready", Collections.nCopies(count, 0)));
    }
  }

  void buy(Editor editor, int due) {
    editor.set(
        TABLE,
        power.id(),
        Data.map("ready", cell().get("ready").plus(due), "bought", state.turn()));
  }

  void spend(Editor editor) {
    editor.set(TABLE, power.id(), cell().with("ready", turns().stream().skip(1).toList()));
  }
}
