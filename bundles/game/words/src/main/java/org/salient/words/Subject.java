package org.salient.words;

import java.util.List;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;

/**
 * The context that says what a rule is about: one choice of a decision, an event or a query. Words
 * read the details {@code choice}, {@code unit}, {@code units}, {@code hex}, {@code sea}, {@code
 * power} and {@code country}, and a script can read any other by name. Immutable.
 */
public final class Subject {
  private static final String CHOICE = "choice";

  private final State state;
  private final List<Data> details;

  private Subject(State state, List<Data> details) {
    this.state = state;
    this.details = details;
  }

  /** A subject with a map of details. */
  public static Subject of(State state, Data details) {
    return new Subject(state, List.of(details));
  }

  /** One option of a decision. */
  public static Subject of(State state, Decision decision, Option option) {
    return new Subject(
        state, List.of(Data.map(CHOICE, option.id()), option.details(), decision.details()));
  }

  /** A unit of a decision that assigns, with a target for it. */
  public static Subject of(State state, Decision decision, String unit, Option target) {
    Data pair = Data.map(CHOICE, target.id(), "unit", unit);
    return new Subject(state, List.of(pair, target.details(), decision.details()));
  }

  /** Each choice that an answer makes. "Done" makes none. */
  public static List<Subject> chosen(State state, Decision decision, Answer answer) {
    Form form = decision.form();
    if (form instanceof Form.Assign) {
      if (answer.isDone()) {
        return List.of();
      }
      Option target = Option.of(answer.target(), "");
      Option placed = target.id().matches("\\d+,\\d+") ? target.with("hex", target.id()) : target;
      return answer.units().stream().map(unit -> of(state, decision, unit, placed)).toList();
    }
    return form.options().stream()
        .filter(option -> picks(form, answer, option.id()))
        .map(option -> of(state, decision, option))
        .toList();
  }

  private static boolean picks(Form form, Answer answer, String option) {
    if (form instanceof Form.PickOne) {
      return answer.option().equals(option);
    }
    return form instanceof Form.Allot
        ? answer.amounts().getOrDefault(option, 0) > 0
        : answer.options().contains(option);
  }

  public State state() {
    return state;
  }

  /** A detail, or null data. */
  public Data get(String key) {
    for (Data layer : details) {
      if (layer.has(key)) {
        return layer.get(key);
      }
    }
    return Data.NULL;
  }
}
