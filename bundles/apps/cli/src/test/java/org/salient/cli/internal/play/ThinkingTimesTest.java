package org.salient.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ThinkingTimesTest {
  private long now;
  private final ThinkingTimes times = new ThinkingTimes(() -> now, () -> now / 2);

  @Test
  void aSeatsDecisionsAddUpWithinAnImpulseAndTheRulesTimeIsLeftOut() {
    think("germany", 20);
    think("italy", 4);
    think("germany", 40);
    times.endImpulse(2);
    think("germany", 20);
    times.endImpulse(3);

    assertThat(times.rows())
        .containsExactly(
            List.of("germany", "2", "40 ms", "60 ms", "2", "20 ms", "20 ms", "20 ms", "30 ms"),
            List.of("italy", "1", "4 ms", "4 ms", "2", "-", "-", "2 ms", "2 ms"));
  }

  private void think(String seat, int millis) {
    times.accept(seat);
    now += Duration.ofMillis(millis).toNanos();
    times.accept("");
    now += Duration.ofSeconds(1).toNanos();
  }
}
