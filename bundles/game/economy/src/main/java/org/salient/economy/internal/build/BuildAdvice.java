package org.salient.economy.internal.build;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.economy.Economy;

/**
 * A sensible purchase without a plan: ships in the yards first, and then whatever keeps the classes
 * in the proportions that they have on the map.
 */
final class BuildAdvice {
  /** The worth in build points that a class counts as having on the map, even if it has none. */
  private static final double LEAST_WEIGHT = 2;

  private BuildAdvice() {}

  static Optional<Offer> best(State state, Power power, List<Offer> offers) {
    Map<String, Integer> fielded = new HashMap<>();
    Map<String, Integer> coming = new HashMap<>();
    Map<String, Integer> comingOfType = new HashMap<>();
    for (Unit unit : Board.of(state).units(power)) {
      if (unit.isOnMap()) {
        fielded.merge(Offer.unitClass(unit), Offer.cost(unit), Integer::sum);
      } else if (unit.location().arrivalTurn() > 0 || unit.location().equals(Economy.SLIPWAY)) {
        coming.merge(Offer.unitClass(unit), Offer.cost(unit), Integer::sum);
        comingOfType.merge(unit.type().id(), 1, Integer::sum);
      }
    }
    ToDoubleFunction<Offer> glut =
        it ->
            (1 + coming.getOrDefault(it.unitClass(), 0))
                / (LEAST_WEIGHT + fielded.getOrDefault(it.unitClass(), 0));
    // The mix of a force pool is a fair guide to the mix of types that its power should have.
    ToDoubleFunction<Offer> rarity =
        it ->
            (1.0 + comingOfType.getOrDefault(it.units().get(0).type().id(), 0)) / it.units().size();
    return offers.stream()
        .filter(offer -> offer.project().isEmpty())
        .min(
            Comparator.comparing((Offer it) -> it.order().equals(Offer.NEW))
                .thenComparingDouble(glut)
                .thenComparingDouble(rarity));
  }
}
