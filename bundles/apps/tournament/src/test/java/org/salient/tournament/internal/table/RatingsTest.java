package org.salient.tournament.internal.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.salient.tournament.internal.plan.Plan;

class RatingsTest {

  private static Ratings rate(Plan plan, Function<Match, Optional<Outcome>> results) {
    return new Ratings(plan.names(), new Schedule(plan, results).outcomes());
  }

  @Test
  void threeWinsInFourAreWorth191PointsWithTheBinomialError() {
    Ratings ratings =
        rate(
            Plans.of("round-robin", 2, "seeds", "1-2000"),
            match ->
                Optional.of(
                    Plans.axisBy(match.axis().equals("A") == (match.seed() % 4 > 0) ? 1 : -1)));

    assertThat(ratings.of("A").value() - ratings.of("B").value()).isCloseTo(191, within(1));
    // Half of 1.96 * 173.7 / sqrt(4000 * 3/4 * 1/4).
    assertThat(ratings.of("A").high() - ratings.of("A").value()).isCloseTo(6, within(1));
    assertThat(ratings.axisEdge().value()).isZero();
  }

  @Test
  void anEdgeOfOneSideIsNotTakenForStrength() {
    Ratings ratings =
        rate(
            Plans.of("round-robin", 4, "both-sides", false, "seeds", "1-9"),
            it -> Optional.of(Plans.axisBy(1)));

    assertThat(ratings.axisEdge().low()).isGreaterThan(300);
    assertThat(ratings.of("A").value()).isCloseTo(Ratings.MEAN, within(30));
  }

  @Test
  void anUnbeatenEntrantHasAFiniteRating() {
    Ratings ratings = rate(Plans.of("round-robin", 3, "seeds", "1-50"), Plans::byForm);

    assertThat(ratings.of("A").value()).isBetween(1900, 2600);
    assertThat(ratings.of("B").value()).isEqualTo(Ratings.MEAN);
  }

  @Test
  void theIntervalsHoldTheTruthAboutNineteenTimesInTwenty() {
    Plan plan = Plans.of("round-robin", 3, "seeds", "1-15");
    Map<String, Integer> truth = Map.of("A", 1620, "B", 1480, "C", 1400);
    Random random = new Random(7);
    int held = 0;
    for (int trial = 0; trial < 300; trial++) {
      Ratings.Rating rating =
          rate(
                  plan,
                  match -> {
                    double edge = truth.get(match.axis()) - truth.get(match.allies()) + 50;
                    boolean won = random.nextDouble() < 1 / (1 + Math.pow(10, -edge / 400));
                    return Optional.of(Plans.axisBy(won ? 1 : -1));
                  })
              .of("A");
      held += rating.low() <= 1620 && 1620 <= rating.high() ? 1 : 0;
    }

    assertThat(held).isBetween(274, 296);
  }
}
