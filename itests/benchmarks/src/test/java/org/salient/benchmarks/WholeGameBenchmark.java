package org.salient.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** A whole game between the default AIs, each time in a new process. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 5)
@Fork(1)
public class WholeGameBenchmark {
  @Benchmark
  public void barbarossa() throws Exception {
    Installation.withNewHome().run("play barbarossa --seed 1 --rule unlimited-breakdown");
  }

  @Benchmark
  public void barbarossaWithOtherCombatRules() throws Exception {
    Installation.withNewHome()
        .run("play barbarossa --seed 1 --rule divisions --rule two-d10 --rule fractional-odds");
  }

  @Benchmark
  public void guadalcanal() throws Exception {
    Installation.withNewHome().run("play guadalcanal --seed 1 --rule convoys-in-flames");
  }

  @Benchmark
  public void atlantic() throws Exception {
    Installation.withNewHome().run("play atlantic --seed 1 --rule convoys-in-flames");
  }
}
