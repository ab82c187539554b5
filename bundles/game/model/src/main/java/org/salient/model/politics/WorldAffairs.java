package org.salient.model.politics;

import java.util.ArrayList;
import java.util.List;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Score;
import org.salient.model.map.Country;
import org.salient.model.map.Place;

/** The state of the world as clients show it. */
public final class WorldAffairs {
  private WorldAffairs() {}

  /**
   * The report on a state, in any scenario. Ask it of the viewer's own view, and it holds no
   * secret.
   *
   * <ul>
   *   <li>{@code powers}: each in play, with {@code id}, {@code name}, {@code side}, {@code
   *       enemies} (ids), {@code objectives} (a count) and {@code status}: neutral, at-war, exiled
   *       or conquered.
   *   <li>{@code countries}: each sovereign country, and each possession that has changed hands,
   *       with {@code id}, {@code name}, {@code hex}, any {@code power}, and {@code status}: home,
   *       aligned, conquered, neutral or vichy.
   *   <li>{@code victory}: {@code sides}, each with {@code id}, {@code name}, {@code held}, {@code
   *       awarded}, {@code bid}, {@code points} and any {@code outright}; any {@code leader}; and
   *       {@code objectives}, each with {@code id}, {@code name}, {@code hex} and any {@code
   *       power}.
   *   <li>{@code pacts}, with politics: each with {@code signed}, {@code text} and two {@code
   *       parties}, each with {@code power}, {@code garrison}, {@code needed} (absent while the
   *       pact cannot be broken) and the piles {@code offence} and {@code defence}.
   *   <li>{@code claims}, with politics: each with {@code id}, {@code name}, {@code power} and
   *       {@code status}: open, met or refused.
   *   <li>{@code usEntry}, while it matters: {@code power}; {@code pools}, each with {@code id},
   *       {@code name}, {@code against} (ids), the piles {@code entry} and {@code tension}, and for
   *       the USA alone {@code entryLevel}, {@code tensionLevel} and {@code warChance} (percent);
   *       and {@code options}, each with {@code id}, {@code name}, {@code text}, {@code level},
   *       {@code tension}, any {@code pool}, and {@code taken}.
   * </ul>
   *
   * A pile of chits has a {@code count} and, for its owner alone, {@code values}.
   */
  public static Data of(State state) {
    Board board = Board.of(state);
    Data powers = Data.of(board.powers().inPlay().stream().map(it -> power(state, it)).toList());
    Data base = Data.map("powers", powers, "countries", countries(board));
    return state.query(Politics.REPORT, board, base.with("victory", victory(state)));
  }

  private static Data power(State state, Power power) {
    Board board = Board.of(state);
    List<String> enemies = board.powers().enemies(power).stream().map(Power::id).toList();
    long held =
        Score.of(state).objectives().stream()
            .filter(place -> board.controllerIndex(place.hex()) == power.index())
            .count();
    String status = enemies.isEmpty() ? "neutral" : "at-war";
    String home = power.homeCountries().get(0);
    if (board.controller(home).filter(it -> !it.equals(power)).isPresent()) {
      status = enemies.isEmpty() ? "conquered" : "exiled";
    }
    return Data.map("id", power.id(), "name", power.name(), "side", power.side())
        .with("status", status)
        .with("enemies", enemies)
        .with("objectives", held);
  }

  private static List<Data> countries(Board board) {
    List<Data> rows = new ArrayList<>();
    for (Country country : board.map().countries()) {
      String status = board.status(country.id());
      boolean follows =
          !country.owner().equals(country.id())
              && !status.equals(Control.CONQUERED)
              && board.controller(country.id()).equals(board.controller(country.owner()));
      if (!follows && country.size() > 0) {
        int hex = country.capital().map(Place::hex).orElse(country.labelHex());
        rows.add(
            Data.map("id", country.id(), "name", country.name(), "status", status)
                .with("hex", board.map().grid().name(hex))
                .with("power", board.controller(country.id()).map(Power::id).orElse(null)));
      }
    }
    return rows;
  }

  private static Data victory(State state) {
    Board board = Board.of(state);
    Powers powers = board.powers();
    Score score = Score.of(state);
    List<Data> sides = new ArrayList<>();
    for (String side : powers.sides()) {
      Data outright = state.scenario().get("victory").get("outright").get(side);
      sides.add(
          Data.map("id", side, "name", powers.sideName(side), "held", score.heldBy(side).size())
              .with("awarded", score.awarded(side))
              .with("bid", score.bid(side))
              .with("points", score.points(side))
              .with("outright", outright.isNull() ? null : outright.asInt()));
    }
    List<Data> objectives = new ArrayList<>();
    for (Place place : score.objectives()) {
      objectives.add(
          Data.map("id", place.id(), "name", place.name())
              .with("hex", board.map().grid().name(place.hex()))
              .with("power", board.controller(place.hex()).map(Power::id).orElse(null)));
    }
    return Data.map("sides", sides, "leader", score.leader().orElse(null))
        .with("objectives", objectives);
  }
}
