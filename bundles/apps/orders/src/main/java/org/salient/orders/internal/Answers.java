package org.salient.orders.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.orders.internal.Situation.Choice;

/** Turns a rule's ranked choices into answers in the decision's form, the best first. */
final class Answers {
  private Answers() {}

  static Stream<Answer> of(Rule rule, List<Choice> ranked, Situation now) {
    Form form = now.decision.form();
    List<String> wanted = ranked.stream().map(it -> it.option().id()).toList();
    if (form instanceof Form.Assign) {
      return form.options().size() <= rule.reserve()
          ? Stream.empty()
          : ranked.stream()
              .filter(it -> now.committedTo(it.site()) < rule.most())
              .map(it -> Answer.assign(List.of(it.option().id()), it.target()));
    } else if (form instanceof Form.PickSome some) {
      int count = Math.max(some.min(), Math.min(wanted.size(), Math.min(some.max(), rule.most())));
      return Stream.of(Answer.list(all(rule, ranked, now).limit(count).map(Option::id).toList()));
    } else if (form instanceof Form.Order) {
      return Stream.of(Answer.list(all(rule, ranked, now).map(Option::id).toList()));
    } else if (form instanceof Form.Allot allot) {
      return Stream.of(allot(allot, all(rule, ranked, now).toList(), wanted, rule.most()));
    }
    return wanted.stream().map(Answer::one);
  }

  /** Where the form demands more than the rule wants, what it spares comes last. */
  private static Stream<Option> all(Rule rule, List<Choice> ranked, Situation now) {
    return Stream.of(
            ranked.stream(),
            now.choices().stream().filter(it -> !rule.spares(it)),
            now.choices().stream())
        .flatMap(choices -> choices.map(Choice::option))
        .distinct();
  }

  private static Answer allot(Form.Allot form, List<Option> all, List<String> wanted, int most) {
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
