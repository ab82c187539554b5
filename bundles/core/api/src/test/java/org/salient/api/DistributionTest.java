package org.salient.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.salient.api.Distribution.Weighted;

class DistributionTest {
  @Test
  void everyDrawStandsForOneOutcomeInOrder() {
    Distribution<Integer> sum = Distribution.dice(2, 3);

    assertThat(LongStream.rangeClosed(1, sum.totalWeight()).mapToObj(sum::at))
        .containsExactly(2, 3, 3, 4, 4, 4, 5, 5, 6);
    assertThatThrownBy(() -> sum.at(0)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> sum.at(10)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aFurtherRollWithOtherDiceStaysExact() {
    Distribution<Integer> mixed = Distribution.die(2).flatMap(face -> Distribution.die(face + 1));

    assertThat(mixed.outcomes())
        .containsExactly(new Weighted<>(1, 5), new Weighted<>(2, 5), new Weighted<>(3, 2));
    assertThat(mixed.expected(face -> face)).isEqualTo(1.75);
  }

  @Test
  void theMedianGivesATieToTheDefender() {
    assertThat(Distribution.die(10).median()).isEqualTo(5);
    assertThat(Distribution.die(5).median()).isEqualTo(3);
  }

  @Test
  void whatFollowsFromAnEstimateIsAnEstimate() {
    assertThat(Distribution.die(2).flatMap(face -> Distribution.die(3).asEstimate()).isEstimate())
        .isTrue();
  }
}
