package org.salient.orders.internal;

import java.util.List;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.host.Controller;

/**
 * What to do about one kind of decision.
 *
 * @param otherwise what happens where no rule of a policy applies, or a script has no answer
 * @param data the order in its plain form, with the parts that its mode does not use
 */
public record Order(
    Mode mode, When when, String ai, List<Rule> rules, String script, Action otherwise, Data data) {
  public static final Order BY_AI = of(Data.map("mode", "ai"));

  /** How an order finds its answer. */
  public enum Mode {
    ASK,
    POLICY,
    SCRIPT,
    AI
  }

  /** When an order is in force. Each includes those before it. */
  public enum When {
    ENEMY_IMPULSE,
    NOT_MOVING,
    ALWAYS
  }

  /** What a rule does. The usual answer is the decision's own default. */
  public enum Action {
    PICK,
    USUAL,
    AI,
    ASK
  }

  /** Reads an order. The word "ask" or "ai" is short for one with that mode. */
  public static Order of(Data typed) {
    Data data = typed.kind() == Data.Kind.TEXT ? Data.map("mode", typed).at(typed.origin()) : typed;
    data.allowOnly("title", "mode", "when", "ai", "rules", "script", "otherwise");
    Mode implied = data.has("rules") ? Mode.POLICY : data.has("script") ? Mode.SCRIPT : Mode.AI;
    Action otherwise = Words.constant(data.get("otherwise"), "action", Action.USUAL);
    if (otherwise == Action.PICK) {
      throw data.get("otherwise").error("'otherwise' is 'usual', 'ai' or 'ask'.");
    }
    Mode mode = Words.constant(data.get("mode"), "mode", implied);
    When when = Words.constant(data.get("when"), "time", When.ENEMY_IMPULSE);
    List<Rule> rules = Words.items(data.get("rules")).stream().map(Rule::of).toList();
    Data plain =
        data.with("mode", Words.id(mode))
            .with("when", Words.unless(When.ENEMY_IMPULSE, when))
            .with("rules", rules.isEmpty() ? null : rules.stream().map(Rule::toData).toList())
            .with("otherwise", Words.unless(Action.USUAL, otherwise));
    String ai = data.get("ai").asText(Controller.DEFAULT_AI.name());
    return new Order(mode, when, ai, rules, data.get("script").asText(""), otherwise, plain);
  }

  /**
   * Refuses a name that means nothing in a game.
   *
   * @param fixed the options that the decision is known to have, if any
   */
  public void check(State state, List<String> fixed) {
    if (mode == Mode.POLICY) {
      rules.forEach(rule -> rule.check(state, fixed));
    } else if (mode == Mode.SCRIPT) {
      Scripts.check(script, state);
    }
  }
}
