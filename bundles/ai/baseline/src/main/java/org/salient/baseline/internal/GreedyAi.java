package org.salient.baseline.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.economy.Economy;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.model.naval.Naval;
import org.salient.model.politics.Politics;

/** An honest player with no foresight: the nearest objective, and attacks at good odds. */
@Component
public final class GreedyAi implements Ai {

  @Override
  public String id() {
    return "greedy";
  }

  @Override
  public Answer decide(Decision decision, Desk desk) {
    return choose(decision, desk)
        .filter(answer -> desk.check(answer).isEmpty())
        .orElseGet(() -> usual(desk));
  }

  private static Optional<Answer> choose(Decision decision, Desk desk) {
    return switch (decision.kind()) {
      case Decisions.ACTION -> action(decision, desk);
      case Naval.MOVE -> new GreedyFleet(decision, desk).sail();
      case Naval.INVADE -> GreedyLandings.best(decision, desk);
      case Decisions.REINFORCE, Land.RAIL_MOVE -> new GreedyMoves(decision, desk).transfer();
      case Land.MOVE -> new GreedyMoves(decision, desk).march();
      case Land.ATTACK -> GreedyAttacks.best(decision, desk);
      case Politics.DECLARE -> GreedyDeclarations.best(decision, desk);
      case Economy.BUILD -> new GreedyBuilds(decision, desk).next();
      case Land.TABLE -> table(desk);
      case Land.LOSSES -> units(decision, desk, false, "The weakest are lost first.");
      case Land.ADVANCE -> units(decision, desk, true, "The strongest take the hex.");
      case Land.STAY_READY -> units(decision, desk, true, "The strongest stay ready.");
      default -> Optional.empty();
    };
  }

  private static Answer usual(Desk desk) {
    Optional<Answer> advice = desk.advice().filter(answer -> desk.check(answer).isEmpty());
    desk.explain(advice.isPresent() ? "As the rules advise." : "Nothing better than the default.");
    return advice.orElseGet(desk::takeDefault);
  }

  private static Optional<Answer> action(Decision decision, Desk desk) {
    if (GreedyFleet.exists(decision, desk.state())
        && GreedyLandings.best(decision, desk).isEmpty()
        && new GreedyFleet(decision, desk).hasMoreToDoThanTheArmy()) {
      desk.explain("More ships than land units have something to do.");
      return Stream.of(Impulse.NAVAL, Impulse.COMBINED)
          .map(Answer::one)
          .filter(answer -> desk.check(answer).isEmpty())
          .findFirst();
    }
    desk.explain("The action that moves the most land units.");
    return Stream.of(Impulse.LAND, Impulse.COMBINED)
        .map(Answer::one)
        .filter(answer -> desk.check(answer).isEmpty())
        .findFirst();
  }

  private static Optional<Answer> table(Desk desk) {
    desk.explain("The table with the better average result.");
    LandCombat combat = LandCombat.of(desk.state());
    return combat.current().map(attack -> Answer.one(combat.odds(attack).table()));
  }

  /** As many of the strongest as the rules allow, or as few of the weakest. */
  private static Optional<Answer> units(
      Decision decision, Desk desk, boolean strongest, String reason) {
    if (!(decision.form() instanceof Form.PickSome form)) {
      return Optional.empty();
    }
    desk.explain(reason);
    Comparator<Unit> weakestFirst =
        Comparator.<Unit, Boolean>comparing(unit -> unit.has("hq") != strongest)
            .thenComparingInt(Unit::strength);
    List<String> ranked =
        Board.of(desk.state()).units(form.options().stream().map(Option::id).toList()).stream()
            .sorted(strongest ? weakestFirst.reversed() : weakestFirst)
            .map(Unit::id)
            .toList();
    for (int count = strongest ? form.max() : form.min(); count >= form.min(); count--) {
      Answer answer = Answer.list(ranked.subList(0, count));
      if (desk.check(answer).isEmpty()) {
        return Optional.of(answer);
      }
    }
    return Optional.empty();
  }
}
