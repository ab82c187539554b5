package org.salient.tournament.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.salient.tournament.internal.table.Plans;

class ComparisonTest {

  private static Comparison shifts(int... shifts) {
    return new Comparison(
        IntStream.range(0, shifts.length)
            .mapToObj(
                i -> new Comparison.Pair(i, Plans.axisBy(10 * i), Plans.axisBy(10 * i + shifts[i])))
            .toList());
  }

  @Test
  void theIntervalIsStudentsOnTheDifferencesHoweverMuchTheSeedsVary() {
    Comparison five = shifts(1, 2, 3, 4, 5);
    Comparison ten = shifts(-1, -3, -1, -3, -1, -3, -1, -3, -1, -3);

    assertThat(five.shift()).isEqualTo(3);
    assertThat(five.error()).isCloseTo(2.776 * Math.sqrt(0.5), within(0.002));
    assertThat(five.favours()).contains("axis");
    assertThat(ten.error()).isCloseTo(2.262 / 3, within(0.002));
    assertThat(ten.favours()).contains("allies");
  }

  @Test
  void aSmallShiftIsNotCalledAnEffect() {
    assertThat(shifts(3, -2, 1).verdict()).contains("could be chance");
    assertThat(shifts(0, 0, 0).verdict()).contains("never to have come into play");
  }
}
