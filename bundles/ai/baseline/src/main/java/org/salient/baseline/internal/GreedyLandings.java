package org.salient.baseline.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.salient.api.State;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.map.Place;
import org.salient.model.naval.Sealift;

/** Invades the objective with the best odds, with all the troops that fit, if the odds are good. */
final class GreedyLandings {
  private static final double ODDS = 3;
  private static final long WORK_PER_TARGET = 100;

  private GreedyLandings() {}

  /** An invasion that a power's troops offshore could make. */
  static Optional<Answer> best(Decision decision, Desk desk) {
    State state = desk.state();
    Board board = Board.of(state);
    Power power = board.powers().get(decision.details().get("power").asText());
    List<Unit> aboard =
        board.onMap(power).stream()
            .filter(unit -> unit.isLand() && unit.hex() < 0)
            .sorted(Comparator.comparingInt(Unit::strength).reversed())
            .toList();
    Optional<Answer> best = Optional.empty();
    double bestRatio = 0;
    for (Place place : aboard.isEmpty() ? List.<Place>of() : Score.of(state).objectives()) {
      List<Unit> troops = party(state, aboard, place.hex());
      if (!troops.isEmpty()) {
        desk.spend(WORK_PER_TARGET);
        List<Unit> guns =
            board.map().seaAreas(place.hex()).stream()
                .flatMap(area -> board.unitsAt(area).stream())
                .filter(ship -> ship.power().equals(power) && !ship.isSpent())
                .toList();
        Odds odds = LandCombat.of(state).odds(Attack.on(place.hex(), troops).helpedBy(guns));
        if (odds.ratio() >= ODDS && odds.ratio() > bestRatio) {
          desk.explain("The best odds against an objective offshore: " + odds.column() + ".");
          best =
              Optional.of(Answer.assign(Units.ids(troops), board.map().grid().name(place.hex())));
          bestRatio = odds.ratio();
        }
      }
    }
    return best;
  }

  private static List<Unit> party(State state, List<Unit> aboard, int hex) {
    List<Unit> troops = new ArrayList<>();
    for (Unit unit : aboard) {
      troops.add(unit);
      if (Sealift.of(state).invasionObjection(troops, hex).isPresent()) {
        troops.remove(unit);
      }
    }
    return troops;
  }
}
