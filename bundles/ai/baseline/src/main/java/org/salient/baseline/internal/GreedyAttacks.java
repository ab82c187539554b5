package org.salient.baseline.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatTable;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;

/** Attacks with every unit at hand wherever the odds are best, so long as they are good. */
final class GreedyAttacks {
  private static final double ASSAULT_ODDS = 4;
  private static final double BLITZ_ODDS = 3;
  private static final long WORK_PER_TARGET = 50;

  private GreedyAttacks() {}

  static Optional<Answer> best(Decision decision, Desk desk) {
    Board board = Board.of(desk.state());
    LandCombat combat = LandCombat.of(desk.state());
    Optional<Answer> best = Optional.empty();
    double bestRatio = 0;
    for (Map.Entry<Integer, List<Unit>> target : targets(decision, board, combat).entrySet()) {
      desk.spend(WORK_PER_TARGET);
      Odds odds = combat.odds(Attack.on(target.getKey(), target.getValue()));
      if (odds.ratio() > bestRatio && odds.ratio() >= needed(odds)) {
        List<String> ids = target.getValue().stream().map(Unit::id).toList();
        Answer answer = Answer.assign(ids, board.map().grid().name(target.getKey()));
        if (desk.check(answer).isEmpty()) {
          desk.explain("The best odds on the front: " + odds.column() + ".");
          best = Optional.of(answer);
          bestRatio = odds.ratio();
        }
      }
    }
    return best;
  }

  private static double needed(Odds odds) {
    return odds.table().equals(CombatTable.BLITZ) ? BLITZ_ODDS : ASSAULT_ODDS;
  }

  /** For each enemy hex, the units next to it that can fight together. */
  private static Map<Integer, List<Unit>> targets(
      Decision decision, Board board, LandCombat combat) {
    Map<Integer, List<Unit>> targets = new TreeMap<>();
    for (Option option : decision.form().options()) {
      Unit unit = board.unit(option.id());
      for (int hex : unit.has("hq") ? new int[0] : combat.targets(unit)) {
        List<Unit> attackers = targets.computeIfAbsent(hex, key -> new ArrayList<>());
        if (attackers.stream().allMatch(other -> board.powers().cooperate(unit, other))) {
          attackers.add(unit);
        }
      }
    }
    return targets;
  }
}
