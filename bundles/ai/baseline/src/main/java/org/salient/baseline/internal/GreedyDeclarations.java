package org.salient.baseline.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.ai.Desk;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.map.Place;
import org.salient.model.politics.Diplomacy;
import org.salient.model.politics.Politics;

/** Takes whatever is free, joins its friends' wars, and attacks what looks weak. */
final class GreedyDeclarations {
  /** It attacks with this many times the victim's strength. */
  private static final int ODDS = 2;

  /** Troops this near to a minor country's capital can be used against it. */
  private static final int AT_HAND = 4;

  private static final int EVEN_CHANCE = 50;

  private GreedyDeclarations() {}

  static Optional<Answer> best(Decision decision, Desk desk) {
    State state = desk.state();
    Power power = Powers.of(state).get(decision.details().get("power").asText());
    desk.explain("It takes what is free, joins its friends' wars, and attacks the weak.");
    return decision.form().options().stream()
        .filter(option -> wants(state, power, option.details()))
        .map(option -> Answer.one(option.id()))
        .filter(answer -> desk.check(answer).isEmpty())
        .findFirst();
  }

  private static boolean wants(State state, Power power, Data act) {
    String kind = act.get("act").asText("");
    if (!kind.equals(Politics.WAR)) {
      return kind.equals(Politics.ALIGNMENT) || kind.equals(Politics.CLAIM);
    }
    return Powers.of(state)
        .find(act.get("target").asText())
        .map(victim -> wantsWar(state, power, victim))
        .orElseGet(() -> covets(Board.of(state), power, act));
  }

  private static boolean wantsWar(State state, Power power, Power victim) {
    Board board = Board.of(state);
    Diplomacy diplomacy = Diplomacy.of(state);
    if (diplomacy.warChance(power, victim) < EVEN_CHANCE
        || (diplomacy.havePact(power, victim) && diplomacy.pactRatio(power, victim) < 1)) {
      return false;
    }
    int against =
        board.powers().enemies(victim).stream()
            .filter(friend -> !friend.equals(power))
            .mapToInt(friend -> strength(board.onMap(friend).stream()))
            .sum();
    return strength(board.onMap(power).stream()) + against
        >= ODDS * strength(board.onMap(victim).stream());
  }

  private static boolean covets(Board board, Power power, Data act) {
    int capital = board.map().locate(act.get("hex"));
    Stream<Unit> near =
        board.onMap(power).stream()
            .filter(
                unit -> unit.hex() >= 0 && board.map().distance(unit.hex(), capital) <= AT_HAND);
    return board.map().place(capital).filter(Place::isObjective).isPresent()
        && strength(near) > ODDS * act.get("army").asInt();
  }

  private static int strength(Stream<Unit> units) {
    return units.filter(Unit::isLand).mapToInt(Unit::strength).sum();
  }
}
