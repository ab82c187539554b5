package org.salient.staff.internal.script;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.salient.ai.Proposal;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.words.Subject;

/** Makes answers, in each of the forms, from the ratings of a decision's choices. */
final class Scoring {
  /** The work of finding a unit's targets. */
  private static final int TARGETS = 300;

  private record Rated(Option option, Rating rating) {}

  private final Decision decision;
  private final Desk desk;
  private final Function<Subject, Rating> rules;

  Scoring(Decision decision, Desk desk, Function<Subject, Rating> rules) {
    this.decision = decision;
    this.desk = desk;
    this.rules = rules;
  }

  /** The best legal answer, if the rules want any choice. */
  Optional<Proposal> best() {
    Form form = decision.form();
    if (form instanceof Form.Assign assign) {
      return assignment(assign);
    }
    List<Rated> ranked = rank(form.options(), option -> Subject.of(desk.state(), decision, option));
    if (form instanceof Form.PickOne) {
      return firstLegal(ranked, Answer::one);
    }
    int wanted = (int) ranked.stream().filter(it -> it.rating().isWanted()).count();
    if (wanted == 0) {
      return Optional.empty();
    }
    List<String> ids = ranked.stream().map(it -> it.option().id()).toList();
    Answer answer = Answer.list(ids);
    if (form instanceof Form.PickSome some) {
      answer = Answer.list(ids.subList(0, Math.max(some.min(), Math.min(some.max(), wanted))));
    } else if (form instanceof Form.Allot allot) {
      answer = allotment(allot, ranked);
    }
    return Optional.of(ranked.get(0).rating().propose(answer))
        .filter(proposal -> desk.check(proposal.answer()).isEmpty());
  }

  /** The first unit that has a wanted target goes to its best. */
  private Optional<Proposal> assignment(Form.Assign form) {
    for (Option unit : form.options()) {
      List<String> group = List.of(unit.id());
      desk.spend(TARGETS);
      Optional<Proposal> order =
          firstLegal(
              rank(
                  form.targets(desk.state(), group),
                  target -> Subject.of(desk.state(), decision, unit.id(), target)),
              target -> Answer.assign(group, target));
      if (order.isPresent()) {
        return order;
      }
    }
    return Optional.empty();
  }

  private static Answer allotment(Form.Allot form, List<Rated> ranked) {
    Map<String, Integer> amounts = new HashMap<>();
    int given = 0;
    for (Rated each : ranked) {
      int left = (each.rating().isWanted() ? form.max() : form.min()) - given;
      int share = Math.min(left, each.option().details().get("max").asInt(left));
      if (share > 0) {
        amounts.put(each.option().id(), share);
        given += share;
      }
    }
    return Answer.allot(amounts);
  }

  private Optional<Proposal> firstLegal(List<Rated> ranked, Function<String, Answer> answer) {
    for (Rated each : ranked) {
      if (each.rating().isWanted() && desk.check(answer.apply(each.option().id())).isEmpty()) {
        return Optional.of(each.rating().propose(answer.apply(each.option().id())));
      }
    }
    return Optional.empty();
  }

  /** Best first. A tie keeps the order in which the rules offer them. */
  private List<Rated> rank(List<Option> options, Function<Option, Subject> subject) {
    return options.stream()
        .map(option -> new Rated(option, rules.apply(subject.apply(option))))
        .sorted(Comparator.comparingDouble((Rated it) -> it.rating().score()).reversed())
        .toList();
  }
}
