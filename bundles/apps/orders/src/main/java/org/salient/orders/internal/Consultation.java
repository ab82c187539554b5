package org.salient.orders.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.host.Game;
import org.salient.host.Pending;
import org.salient.host.RefusedException;
import org.salient.host.Suggestion;
import org.salient.host.Viewer;
import org.salient.orders.internal.Order.Action;
import org.salient.orders.internal.Situation.Choice;

/** Puts one decision to one order. It reads only the seat's view, and changes nothing. */
public final class Consultation {
  /** A veto may refuse a rule's first choices, and checking one can be dear. */
  private static final int TRIES = 50;

  private final Game game;
  private final Pending pending;
  private final Decision decision;
  private final Order order;

  public Consultation(Game game, Pending pending, Order order) {
    this.game = game;
    this.pending = pending;
    this.decision = pending.decision();
    this.order = order;
  }

  public Verdict verdict() {
    return switch (order.mode()) {
      case ASK -> Verdict.ASK;
      case AI -> act(Action.AI, "");
      case POLICY, SCRIPT -> ownVerdict();
    };
  }

  /** A place may have left the map, or a module's decision may have details of its own making. */
  private Verdict ownVerdict() {
    try {
      return game.read(Viewer.seat(decision.seat()), this::byOwnWords)
          .orElseGet(() -> act(order.otherwise(), "No rule applied."));
    } catch (RuntimeException failure) {
      return act(order.otherwise(), "The order failed: " + failure.getMessage());
    }
  }

  private Optional<Verdict> byOwnWords(State state) {
    Kind kind = Kind.all(state.content()).get(decision.kind());
    Situation now =
        new Situation(
            state, decision, Moment.sideOf(game, decision.seat()), kind != null && kind.fromUnit());
    return order.mode() == Order.Mode.SCRIPT ? byScript(now) : byPolicy(now);
  }

  private Optional<Verdict> byScript(Situation now) {
    List<Scorecard> cards = Scripts.score(order.script(), now);
    if (cards.stream().anyMatch(Scorecard::asks)) {
      return Optional.of(Verdict.ASK);
    }
    List<Scorecard> wanted =
        cards.stream()
            .filter(card -> card.score() > 0 && !card.isForbidden())
            .sorted(Comparator.comparingDouble(Scorecard::score).reversed())
            .toList();
    if (wanted.isEmpty()) {
      return Optional.empty();
    }
    List<Choice> forbidden =
        cards.stream().filter(Scorecard::isForbidden).map(Scorecard::choice).toList();
    Answers answers = new Answers(now, 0, Integer.MAX_VALUE, forbidden::contains);
    String why = "The script's rule '" + wanted.get(0).rule() + "'.";
    return firstLegal(answers.to(wanted.stream().map(Scorecard::choice).toList()), why);
  }

  private Optional<Verdict> byPolicy(Situation now) {
    for (int i = 0; i < order.rules().size(); i++) {
      Optional<Verdict> verdict = byRule(order.rules().get(i), now, "Rule " + (i + 1) + ".");
      if (verdict.isPresent()) {
        return verdict;
      }
    }
    return Optional.empty();
  }

  private Optional<Verdict> byRule(Rule rule, Situation now, String why) {
    List<Choice> ranked = rule.ranked(now);
    if (ranked.isEmpty()) {
      return Optional.empty();
    } else if (rule.action() != Action.PICK) {
      return Optional.of(act(rule.action(), why));
    }
    return firstLegal(rule.answers(now).to(ranked), why);
  }

  private Optional<Verdict> firstLegal(Stream<Answer> answers, String why) {
    return answers
        .limit(TRIES)
        .filter(answer -> game.check(pending.id(), answer).isEmpty())
        .findFirst()
        .map(answer -> Verdict.of(answer, why));
  }

  private Verdict act(Action action, String why) {
    return switch (action) {
      case ASK -> Verdict.ASK;
      case AI -> byAi(why);
      case PICK, USUAL -> Verdict.of(usual(), why + " This is the usual answer.");
    };
  }

  private Verdict byAi(String why) {
    try {
      Suggestion suggestion = game.suggest(pending.id(), order.ai());
      return Verdict.of(
          suggestion.answer(), (why + " The AI chose. " + suggestion.reason()).strip());
    } catch (RefusedException | BadInputException missing) {
      return act(Action.USUAL, (why + " " + missing.getMessage()).strip());
    }
  }

  private Answer usual() {
    return game.read(Viewer.seat(decision.seat()), decision::defaultAnswer);
  }
}
