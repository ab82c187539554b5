package org.salient.model.land;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.WorldMap;

/**
 * When divisions pay. One takes a loss in place of a corps and stacks on top of a full hex, but a
 * breakdown halves the strength. So an army wants a few, made from weak corps behind the line.
 */
final class RegroupingAdvice {
  private static final int CORPS_PER_DIVISION = 8;

  /** How near an enemy land unit must be for divisions to see battle soon. */
  private static final int NEAR = 5;

  private RegroupingAdvice() {}

  static Optional<Answer> breakdown(State state, Decision decision) {
    List<Unit> corps = options(state, decision);
    if (state.turn() >= Calendar.of(state).turns() || surplus(state, corps.get(0).power()) >= 0) {
      return Optional.of(Answer.DONE);
    }
    WorldMap map = Board.of(state).map();
    return firstWay(
        state,
        decision,
        corps.stream()
            .filter(unit -> !unit.has("motorised") && !map.isCity(unit.hex()))
            .filter(unit -> !RegroupingSteps.overstacks(state, unit) && isNearEnemy(state, unit))
            .sorted(Comparator.comparingInt(Unit::strength))
            .map(unit -> List.of(unit.id())));
  }

  /** Reforms only what will not be wanted again at once, so that the advice does not seesaw. */
  static Optional<Answer> reform(State state, Decision decision) {
    List<Unit> divisions = options(state, decision);
    if (surplus(state, divisions.get(0).power()) <= 2) {
      return Optional.of(Answer.DONE);
    }
    return firstWay(
        state,
        decision,
        divisions.stream()
            .flatMap(one -> divisions.stream().map(other -> List.of(one.id(), other.id()))));
  }

  /** The best way for the first group that has any, or else done. */
  private static Optional<Answer> firstWay(
      State state, Decision decision, Stream<List<String>> groups) {
    Form.Assign form = (Form.Assign) decision.form();
    return groups
        .flatMap(ids -> form.targets(state, ids).stream().map(way -> Answer.assign(ids, way.id())))
        .findFirst()
        .or(() -> Optional.of(Answer.DONE));
  }

  private static List<Unit> options(State state, Decision decision) {
    return Board.of(state).units(decision.form().options().stream().map(Option::id).toList());
  }

  /** How many more divisions a power has than it wants. */
  private static long surplus(State state, Power power) {
    List<Unit> army = Board.of(state).onMap(power);
    return army.stream().filter(Unit::isDivision).count()
        - army.stream().filter(Unit::isCorps).count() / CORPS_PER_DIVISION;
  }

  private static boolean isNearEnemy(State state, Unit unit) {
    Board board = Board.of(state);
    return board.onMap().stream()
        .filter(
            it -> it.isLand() && it.hex() >= 0 && board.powers().atWar(unit.power(), it.power()))
        .anyMatch(enemy -> board.map().distance(unit.hex(), enemy.hex()) <= NEAR);
  }
}
