package org.salient.politics.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.salient.api.Audience;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.Powers;

/**
 * A pile of chits. Everybody knows how many there are, and only the owner what they are worth.
 *
 * <p>So that no chit shows, nothing that other seats can notice, such as whether a question is
 * asked, may depend on {@link #sum}. The one exception is a declared attempt, which succeeds or
 * not.
 *
 * @param faces the values that a chit drawn now may have, each as likely
 */
record Pile(String id, Power owner, List<Integer> faces) {
  private static final String VALUES = "politics.chits";
  private static final String COUNTS = "politics.piles";

  static Pile of(String id, Power owner, Data faces) {
    return new Pile(id, owner, faces.asList().stream().map(Data::asInt).toList());
  }

  int count(State state) {
    return state.get(COUNTS, id).asInt(0);
  }

  /** What the pile is worth, or on a view that hides it, the {@link #estimate}. */
  double sum(State state) {
    return isHidden(state)
        ? estimate(state)
        : values(state).stream().mapToInt(Integer::intValue).sum();
  }

  double estimate(State state) {
    return count(state) * faces.stream().mapToInt(Integer::intValue).average().orElse(0);
  }

  /** The most that the pile could be worth, for all that others know. */
  int ceiling(State state) {
    return count(state) * Collections.max(faces);
  }

  boolean isHidden(State state) {
    return count(state) > 0 && state.get(VALUES, id).isNull();
  }

  /** The pile as clients get it. */
  Data report(State state) {
    Data values = state.get(VALUES, id);
    return Data.map("count", count(state), "values", values.isNull() ? null : values);
  }

  void draw(Play play, int chits) {
    for (int chit = 0; chit < chits; chit++) {
      int value = faces.get(play.roll("chit", faces.size(), audience(play)) - 1);
      add(play, value);
      play.emit(
          Event.of("chit", "In secret: " + owner.name() + " draws a chit worth " + value + ".")
              .with("power", owner.id())
              .secret(audience(play)));
    }
  }

  /** Takes a chit out at random, if there is one. */
  OptionalInt take(Play play) {
    List<Integer> values = values(play);
    if (values.isEmpty()) {
      return OptionalInt.empty();
    }
    int index = values.size() == 1 ? 0 : play.roll("lost-chit", values.size(), audience(play)) - 1;
    int value = values.remove(index);
    store(play, values);
    return OptionalInt.of(value);
  }

  void add(Editor editor, int value) {
    List<Integer> values = values(editor);
    values.add(value);
    store(editor, values);
  }

  void discard(Editor editor) {
    editor.set(VALUES, id, null);
    editor.set(COUNTS, id, null);
  }

  private void store(Editor editor, List<Integer> values) {
    editor.set(VALUES, id, values, audience(editor));
    editor.set(COUNTS, id, values.size());
  }

  private List<Integer> values(State state) {
    return new ArrayList<>(state.get(VALUES, id).asList().stream().map(Data::asInt).toList());
  }

  private Audience audience(State state) {
    return Audience.of(Powers.of(state).seat(owner));
  }
}
