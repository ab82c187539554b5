package org.salient.tournament.internal.pool;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.tournament.internal.plan.Limits;
import org.salient.tournament.internal.table.Outcome;

class AttemptTest {
  private static final long SECOND = 1_000_000_000L;

  private final Attempt attempt =
      new Attempt(new Limits(Duration.ofSeconds(10), Duration.ofSeconds(15), 256), 0);

  private void think(String side, long second) {
    attempt.hear(new Signal(Signal.Verb.THINKING, Data.list(side, 7)), second * SECOND);
  }

  private void finish(long second) {
    attempt.hear(new Signal(Signal.Verb.RULES, Data.TRUE), second * SECOND);
  }

  @Test
  void eachSideHasAClockOfItsOwnWhichStandsStillWhileTheRulesRun() {
    think("axis", 0);
    finish(9);
    think("allies", 60);
    assertThat(attempt.patience()).hasSeconds(10);
    finish(61);
    think("axis", 62);

    assertThat(attempt.patience()).hasSeconds(6);
    assertThat(attempt.timedOut().winner()).isEqualTo("allies");
    assertThat(attempt.timedOut().note())
        .isEqualTo("The Axis AI thought for more than 15 seconds in all.");
  }

  @Test
  void nobodyForfeitsForWhatTheRulesDo() {
    think("axis", 0);
    finish(1);

    assertThat(List.of(attempt.timedOut(), attempt.exited(), attempt.outOfMemory()))
        .extracting(Outcome::ending)
        .containsOnly(Outcome.Ending.VOID);
  }

  @Test
  void theSideThatHoldsTheHeapForfeitsWhoeverAddsTheLastStraw() {
    attempt.hear(new Signal(Signal.Verb.HOARDING, Data.of("axis")), 0);
    think("allies", 1);

    assertThat(attempt.outOfMemory().winner()).isEqualTo("allies");
    assertThat(attempt.timedOut().winner()).isEqualTo("allies");
  }
}
