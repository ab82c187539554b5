package org.salient.server.internal.json;

import static org.salient.server.internal.json.Values.list;
import static org.salient.server.internal.json.Values.unless;

import java.util.List;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.api.decision.Refusal;
import org.salient.host.Pending;

/** Decisions in their generic forms. */
public final class DecisionJson {
  private DecisionJson() {}

  static Data decision(Pending pending, State state) {
    Decision decision = pending.decision();
    Answer usual = Displays.attempt(() -> decision.defaultAnswer(state)).orElse(Answer.DONE);
    return Data.map(
            "id", pending.id(),
            "seat", decision.seat(),
            "kind", decision.kind(),
            "module", pending.module(),
            "prompt", decision.prompt(),
            "secret", decision.isSecret(),
            "form", decision.form().id(),
            "options", options(decision.form().options()),
            "details", decision.details(),
            "default", usual.data())
        .merge(bounds(decision.form()));
  }

  private static Data bounds(Form form) {
    if (form instanceof Form.PickSome some) {
      return Data.map("min", some.min(), "max", some.max());
    } else if (form instanceof Form.Allot allot) {
      return Data.map("min", allot.min(), "max", allot.max());
    } else if (form instanceof Form.Assign assign) {
      Integer max = unless(Integer.MAX_VALUE, assign.maxUnits());
      return Data.map("max", max, "optional", assign.isOptional());
    }
    return Data.EMPTY_MAP;
  }

  public static Data options(List<Option> options) {
    return list(
        options, it -> Data.map("id", it.id(), "label", it.label(), "details", it.details()));
  }

  /** What a legal answer would lead to, or null data if its rule cannot say. */
  public static Data preview(Decision decision, State state, Answer answer) {
    return Displays.attempt(() -> decision.preview(state, answer))
        .flatMap(preview -> preview.map(Preview::data))
        .orElse(Data.NULL);
  }

  public static Data refusal(Refusal refusal) {
    return Data.map("module", refusal.module(), "reason", refusal.reason());
  }
}
