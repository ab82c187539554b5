package org.salient.model;

import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;

/** A line that a module shows to players, such as "Supply: cut off". Immutable. */
public final class Note {
  private final Data data;

  private Note(Data data) {
    this.data = data;
  }

  public static Note of(String label, String value) {
    return new Note(Data.map("label", label, "value", value));
  }

  /** This note with a sentence that explains it. */
  public Note hint(String text) {
    return with("hint", text);
  }

  /** This note as bad news, which a client makes stand out. */
  public Note warning() {
    return with("warning", true);
  }

  /**
   * This note with one more detail. Clients understand {@code hex} (a name), {@code path} (a list
   * of those), {@code units} (a list of ids) and for {@link Display#BADGES} {@code badge} (a letter
   * or two).
   */
  public Note with(String key, @Nullable Object value) {
    return new Note(data.with(key, value));
  }

  /** The note as clients get it: {@code label}, {@code value} and the details. */
  public Data data() {
    return data;
  }

  @Override
  public String toString() {
    return data.get("label").asText() + ": " + data.get("value").asText();
  }
}
