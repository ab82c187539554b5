package org.salient.unlimitedbreakdown.internal;

import java.util.List;
import java.util.Optional;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Regrouping;
import org.salient.unlimitedbreakdown.internal.BreakdownPool.Match;

/** How corps leave the breakdown pool other than by a player's order. */
final class PoolSteps {
  /** Decision (pick one): the corps that two destroyed divisions send to the force pool. */
  static final String POOL_REFORM = "pool-reform";

  private PoolSteps() {}

  /** Destroyed divisions that match a corps must reform it. The player only chooses which. */
  static void reformDestroyed(Play play) {
    Orders.untilDone(
        play,
        Powers.of(play).inPlay(),
        power -> decision(play, power),
        (power, answer) ->
            destroyedPairs(play, power).stream()
                .filter(match -> match.corps().id().equals(answer.option()))
                .forEach(match -> toForcePool(play, match)));
  }

  private static List<Match> destroyedPairs(State state, Power power) {
    return BreakdownPool.matches(state, Board.of(state).inPool(power, BreakdownPool.POOL));
  }

  private static Optional<Decision> decision(State state, Power power) {
    List<Option> corps =
        destroyedPairs(state, power).stream()
            .map(Match::corps)
            .map(unit -> unit.option().with("text", "From " + BreakdownPool.needs(state, unit)))
            .toList();
    if (corps.isEmpty()) {
      return Optional.empty();
    }
    String prompt =
        "Destroyed divisions must reform. Choose the corps that goes to the force pool.";
    return Optional.of(
        Decision.of(POOL_REFORM, Powers.of(state).seat(power), prompt, Form.pickOne(corps)));
  }

  private static void toForcePool(Play play, Match match) {
    BreakdownPool.reform(play, match, Location.FORCE_POOL);
    String text = " goes to the force pool, as two divisions like its own are destroyed.";
    play.emit(event(POOL_REFORM, match.corps(), text));
  }

  /**
   * Empties the pool. Matching divisions that are stacked together reform where they stand. Every
   * other corps goes to the force pool, and the divisions that are left fight on until they fall.
   */
  static void windDown(Play play) {
    Board board = Board.of(play);
    for (Power power : board.powers().all()) {
      board.onMap(power).stream()
          .filter(unit -> BreakdownPool.isGenerated(unit) && unit.hex() >= 0)
          .map(Unit::hex)
          .distinct()
          .toList()
          .forEach(hex -> reformInPlace(play, hex));
      for (Unit corps : BreakdownPool.waiting(play, power)) {
        BreakdownPool.release(play, corps, Location.FORCE_POOL);
        play.emit(event(POOL_REFORM, corps, " leaves the breakdown pool for the force pool."));
      }
      board.inPool(power, BreakdownPool.POOL).stream()
          .filter(BreakdownPool::isGenerated)
          .forEach(division -> Units.remove(play, division));
    }
  }

  private static void reformInPlace(Play play, int hex) {
    Board board = Board.of(play);
    for (Match match : BreakdownPool.matches(play, board.unitsAt(hex)).stream().limit(1).toList()) {
      boolean spent = match.one().isSpent() || match.other().isSpent();
      BreakdownPool.reform(play, match, Location.at(hex));
      if (spent) {
        Units.spend(play, match.corps());
      }
      play.emit(
          event(Regrouping.REFORM, match.corps(), " reforms at " + board.map().describe(hex) + ".")
              .with("hex", board.map().grid().name(hex)));
    }
  }

  private static Event event(String type, Unit corps, String predicate) {
    return Event.of(type, corps.label() + predicate)
        .with("units", List.of(corps.id()))
        .with("corps", corps.id())
        .with("power", corps.power().id());
  }
}
