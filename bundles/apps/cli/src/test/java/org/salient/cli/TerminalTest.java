package org.salient.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;

class TerminalTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final AtomicLong clock = new AtomicLong();

  private Terminal terminal(boolean json) {
    return new Terminal(new PrintWriter(out), new PrintWriter(err), json, false);
  }

  @Test
  void numbersInATableAreSetToTheRight() {
    terminal(false)
        .table(List.of("Power", "Units"), List.of(List.of("Germany", "7"), List.of("USSR", "120")));
    assertThat(out.toString().lines())
        .containsExactly("Power    Units", "Germany      7", "USSR       120");
  }

  @Test
  void aParagraphHangsAfterItsLabel() {
    terminal(false).paragraph("1941  ", "word ".repeat(16));
    assertThat(out.toString().lines()).containsExactly("1941 " + " word".repeat(15), "      word");
  }

  @Test
  void withJsonNothingElseReachesStandardOutput() {
    Terminal terminal = terminal(true);
    terminal.line("Saved");
    terminal.result(Data.list(1), () -> terminal.line("readable"));
    assertThat(out.toString().lines()).containsExactly("[1]");
    assertThat(err.toString().lines()).containsExactly("Saved");
  }

  @Test
  void progressInALogIsALineNowAndThen() {
    try (Progress progress = new Progress(new PrintWriter(err), "play", false, clock::get)) {
      progress.update(0.1, "too soon");
      clock.set(Duration.ofSeconds(30).toNanos());
      progress.update(0.25, "turn 2");
      progress.update(0.26, "too soon");
    }
    assertThat(err.toString().lines())
        .containsExactly("play [#####---------------]  25%  1:31 left  turn 2");
  }

  @Test
  void progressOnATerminalIsWipedAtTheEnd() {
    try (Progress progress = new Progress(new PrintWriter(err), "play", true, clock::get)) {
      clock.set(Duration.ofSeconds(1).toNanos());
      progress.update(0.5, "turn 3");
    }
    assertThat(err.toString()).startsWith("\rplay [").doesNotContain("\n").endsWith(" \r");
  }
}
