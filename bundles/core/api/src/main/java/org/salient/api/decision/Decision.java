package org.salient.api.decision;

import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.salient.api.State;
import org.salient.api.data.Data;

/**
 * A question for one seat. Immutable.
 *
 * <p>A leaf builds its decision each time it runs, so leave costly work to the functions here and
 * in the form. They are called later, and on a seat's view too: they must read the state that they
 * are given, never the leaf's {@code Play}.
 */
public final class Decision {
  private final String kind;
  private final String seat;
  private final String prompt;
  private final Form form;

  // Set only on a fresh copy, before it is returned.
  private Data details = Data.EMPTY_MAP;
  private @Nullable Answer preferred;
  private boolean secret;
  private BiFunction<State, Answer, Optional<String>> check = (state, answer) -> Optional.empty();
  private @Nullable BiFunction<State, Answer, Preview> previewer;

  private Decision(String kind, String seat, String prompt, Form form) {
    this.kind = kind;
    this.seat = seat;
    this.prompt = prompt;
    this.form = form;
  }

  /**
   * A decision whose default is its form's.
   *
   * @param kind the id that AIs, vetoes and standing orders know it by, such as "land-move"
   * @param prompt the question, in words for the player
   */
  public static Decision of(String kind, String seat, String prompt, Form form) {
    return new Decision(kind, seat, prompt, form);
  }

  private Decision copy() {
    Decision copy = new Decision(kind, seat, prompt, form);
    copy.details = details;
    copy.preferred = preferred;
    copy.secret = secret;
    copy.check = check;
    copy.previewer = previewer;
    return copy;
  }

  /** This decision with one more fact for AIs and clients, as {@link Option#with} adds. */
  public Decision with(String key, @Nullable Object value) {
    Decision copy = copy();
    copy.details = details.with(key, value);
    return copy;
  }

  /** This decision with another default, which must be legal. */
  public Decision orElse(Answer answer) {
    Decision copy = copy();
    copy.preferred = answer;
    return copy;
  }

  /** This decision, with its answer hidden from the other seats. */
  public Decision secret() {
    Decision copy = copy();
    copy.secret = true;
    return copy;
  }

  /** This decision with a rule beyond its form: a function that gives the reason to refuse. */
  public Decision checkedBy(BiFunction<State, Answer, Optional<String>> rule) {
    Decision copy = copy();
    copy.check = rule;
    return copy;
  }

  /** This decision with a way to show what a legal answer would lead to. */
  public Decision previewedBy(BiFunction<State, Answer, Preview> function) {
    Decision copy = copy();
    copy.previewer = function;
    return copy;
  }

  public String kind() {
    return kind;
  }

  public String seat() {
    return seat;
  }

  public String prompt() {
    return prompt;
  }

  public Form form() {
    return form;
  }

  public Data details() {
    return details;
  }

  public boolean isSecret() {
    return secret;
  }

  /** What a seat that cannot or will not answer is taken to have said. */
  public Answer defaultAnswer(State state) {
    return preferred != null ? preferred : form.defaultAnswer(state);
  }

  /** Why the form or the asking rule refuses an answer. Other modules may still veto it. */
  public Optional<String> objection(State state, Answer answer) {
    return form.objection(state, answer).or(() -> check.apply(state, answer));
  }

  /** What a legal answer would lead to, if the rule can say. */
  public Optional<Preview> preview(State state, Answer answer) {
    return previewer == null ? Optional.empty() : Optional.of(previewer.apply(state, answer));
  }

  @Override
  public String toString() {
    return kind + " for " + seat + ": " + prompt;
  }
}
