package org.salient.api.decision;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;

/** What a seat says to a {@link Decision}. Each {@link Form} has its factory and readers here. */
public final class Answer {
  /** Declines to give a further order in a {@link Form.Assign}. */
  public static final Answer DONE = one("done");

  private final Data data;

  private Answer(Data data) {
    this.data = data;
  }

  /** An answer as clients send it and journals keep it. */
  public static Answer of(Data data) {
    return new Answer(data);
  }

  /** For {@link Form.PickOne}. */
  public static Answer one(String option) {
    return new Answer(Data.of(option));
  }

  /** For {@link Form.PickSome} and {@link Form.Order}. */
  public static Answer list(List<String> options) {
    return new Answer(Data.of(options));
  }

  /** For {@link Form.Allot}. */
  public static Answer allot(Map<String, Integer> amounts) {
    return new Answer(Data.of(new TreeMap<>(amounts)));
  }

  /** For {@link Form.Assign}. */
  public static Answer assign(List<String> units, String target) {
    return new Answer(Data.map("units", units, "target", target));
  }

  /** This assignment, by way of the given places in order, where the rule takes a route. */
  public Answer via(List<String> places) {
    return new Answer(data.with("via", places.isEmpty() ? null : places));
  }

  public List<String> via() {
    return data.get("via").asTexts();
  }

  /** The option picked in a {@link Form.PickOne}. */
  public String option() {
    return data.asText();
  }

  /** The options of a {@link Form.PickSome} or {@link Form.Order}. */
  public List<String> options() {
    return data.asTexts();
  }

  /** The amounts of a {@link Form.Allot}. An option that is left out gets none. */
  public Map<String, Integer> amounts() {
    Map<String, Integer> amounts = new LinkedHashMap<>();
    data.asMap().forEach((option, amount) -> amounts.put(option, amount.asInt()));
    return amounts;
  }

  public boolean isDone() {
    return equals(DONE);
  }

  public List<String> units() {
    return data.get("units").asTexts();
  }

  public String target() {
    return data.get("target").asText();
  }

  public Data data() {
    return data;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Answer that && data.equals(that.data);
  }

  @Override
  public int hashCode() {
    return data.hashCode();
  }

  @Override
  public String toString() {
    return data.toString();
  }
}
