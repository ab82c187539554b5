package org.salient.api.decision;

import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;

/** One thing that a seat can choose. Immutable. */
public final class Option {
  private final String id;
  private final String label;
  private final Data details;

  private Option(String id, String label, Data details) {
    this.id = id;
    this.label = label;
    this.details = details;
  }

  public static Option of(String id, String label) {
    return new Option(id, label, Data.EMPTY_MAP);
  }

  /**
   * This option with one more detail. Clients understand {@code text} (a line of explanation),
   * {@code unit} (an id, shown as its counter), {@code units}, {@code hex} (picked on the map),
   * {@code path} (a list of hexes), {@code cost} and {@code warning} (text).
   */
  public Option with(String key, @Nullable Object value) {
    return new Option(id, label, details.with(key, value));
  }

  public String id() {
    return id;
  }

  public String label() {
    return label;
  }

  public Data details() {
    return details;
  }

  @Override
  public String toString() {
    return id;
  }
}
