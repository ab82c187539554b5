package org.salient.orders.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.orders.internal.Situation.Choice;

/**
 * Turns ranked choices into answers in the decision's form.
 *
 * @param reserve how many units are left unused
 * @param most how many options are taken at once, or units sent to one target
 * @param spared the choices that are taken only if the form leaves no other way
 */
record Answers(Situation now, int reserve, int most, Predicate<Choice> spared) {
  /** The answers, the best first. */
  Stream<Answer> to(List<Choice> ranked) {
    Form form = now.decision.form();
    List<String> wanted = ranked.stream().map(it -> it.option().id()).toList();
    if (form instanceof Form.Assign) {
      return form.options().size() <= reserve
          ? Stream.empty()
          : ranked.stream()
              .filter(it -> now.committedTo(it.site()) < most)
              .map(it -> Answer.assign(List.of(it.option().id()), it.target().id()));
    } else if (form instanceof Form.PickSome some) {
      int count = Math.max(some.min(), Math.min(wanted.size(), Math.min(some.max(), most)));
      return Stream.of(Answer.list(all(ranked).limit(count).map(Option::id).toList()));
    } else if (form instanceof Form.Order) {
      return Stream.of(Answer.list(all(ranked).map(Option::id).toList()));
    } else if (form instanceof Form.Allot allot) {
      return Stream.of(allot(allot, all(ranked).toList(), wanted));
    }
    return wanted.stream().map(Answer::one);
  }

  private Stream<Option> all(List<Choice> ranked) {
    return Stream.of(
            ranked.stream(), now.choices().stream().filter(spared.negate()), now.choices().stream())
        .flatMap(choices -> choices.map(Choice::option))
        .distinct();
  }

  private Answer allot(Form.Allot form, List<Option> all, List<String> wanted) {
    Map<String, Integer> amounts = new LinkedHashMap<>();
    int given = 0;
    for (Option option : all) {
      int generous = Math.max(form.min(), Math.min(form.max(), most));
      int total = wanted.contains(option.id()) ? generous : form.min();
      int share = Math.min(total - given, option.details().get("max").asInt(form.max()));
      if (share > 0) {
        amounts.put(option.id(), share);
        given += share;
      }
    }
    return Answer.allot(amounts);
  }
}
