package org.salient.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Timeout;
import org.openjdk.jmh.annotations.Warmup;

/** A hundred whole matches of Barbarossa on two workers, from the command's start to its end. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Timeout(time = 1, timeUnit = TimeUnit.HOURS)
@Fork(1)
public class TournamentBenchmark {
  private static final String FILE =
      """
      scenario: barbarossa
      rules: [unlimited-breakdown]
      seeds: 1-100
      both-sides: no
      limits: {memory: 512 MB}
      entrants: [{name: One, ai: default}, {name: Other, ai: default}]
      """;

  /** With {@code SALIENT_LOG=info}, the data folder's errors.txt has the heap after each match. */
  @Benchmark
  public void hundredMatches() throws Exception {
    Installation salient = Installation.withNewHome();
    Path file = Files.writeString(salient.home().resolve("hundred.yaml"), FILE);
    salient.run("tournament run " + Path.of("").toAbsolutePath().relativize(file) + " --workers 2");
  }
}
