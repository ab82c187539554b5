package org.salient.benchmarks;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A short command as a user waits for it: the JVM's start, Felix's, the work and the shutdown. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 10)
@Fork(1)
public class CommandBenchmark {
  @Param({"modules", "scenarios", "map show Kiev", "odds land 21:5", "sequence"})
  public String command;

  private Installation installation;

  @Setup
  public void install() throws IOException {
    installation = Installation.withNewHome();
  }

  @Benchmark
  public void shortCommand() throws Exception {
    installation.run(command);
  }
}
