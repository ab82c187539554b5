package org.salient.politics.internal;

import org.jspecify.annotations.Nullable;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Power;

/** What politics remember in the open, besides pacts and chits. */
final class Records {
  private static final String TABLE = PoliticsModule.ID;

  private Records() {}

  static Data get(State state, String topic, Object subject) {
    return state.get(TABLE, topic + "/" + subject);
  }

  static boolean has(State state, String topic, Object subject) {
    return !get(state, topic, subject).isNull();
  }

  static void set(Editor editor, String topic, Object subject, @Nullable Object value) {
    editor.set(TABLE, topic + "/" + subject, value);
  }

  /** Notes that a power has used its one chance of the turn at something. */
  static void use(Editor editor, Power power, String chance) {
    set(editor, "used", power + "/" + chance, editor.turn());
  }

  static boolean hasUsed(State state, Power power, String chance) {
    return get(state, "used", power + "/" + chance).asInt(-1) == state.turn();
  }
}
