package org.salient.partisans.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.Country;
import org.salient.model.map.WorldMap;

/**
 * A country that may rise.
 *
 * @param hexes the ground that its oppressors hold
 * @param sponsor the power that its partisans fight for
 * @param number its partisan number less the garrison
 */
record Unrest(Country country, List<Integer> hexes, Power sponsor, int number) {
  static Optional<Unrest> in(State state, Country country) {
    Data row = Partisans.table(state).get("countries").get(country.id());
    Board board = Board.of(state);
    Optional<Power> holder = board.controller(country.id());
    if (row.isNull() || holder.isEmpty()) {
      return Optional.empty();
    }
    boolean oppressed =
        board.status(country.id()).equals(Control.CONQUERED)
            || row.get("restless").asBoolean(false);
    return (oppressed ? rival(board, country, holder.get()) : holder)
        .map(sponsor -> of(state, country, sponsor, row.get("number").asInt()))
        .filter(unrest -> !unrest.hexes().isEmpty());
  }

  /** The country's own power if that fights on, or else the occupier's nearest enemy. */
  private static Optional<Power> rival(Board board, Country country, Power occupier) {
    WorldMap map = board.map();
    return board.powers().enemies(occupier).stream()
        .filter(board.powers().inPlay()::contains)
        .min(
            Comparator.comparingInt(
                power ->
                    map.countries()
                        .find(power.homeCountries().get(0))
                        .map(home -> map.distance(home.labelHex(), country.labelHex()))
                        .orElse(Integer.MAX_VALUE)));
  }

  private static Unrest of(State state, Country country, Power sponsor, int number) {
    Board board = Board.of(state);
    Data weights = Partisans.table(state).get("garrison");
    List<Integer> hexes =
        IntStream.of(country.hexes())
            .filter(hex -> board.isEnemyHex(hex, sponsor))
            .boxed()
            .toList();
    double garrison =
        hexes.stream()
            .flatMap(hex -> board.unitsAt(hex).stream())
            .filter(Unit::isLand)
            .map(unit -> weights.get(unit.isDivision() ? Unit.DIVISION : Unit.CORPS))
            .mapToDouble(weight -> weight.asDecimal().doubleValue())
            .sum();
    return new Unrest(country, hexes, sponsor, number - (int) Math.round(garrison));
  }
}
