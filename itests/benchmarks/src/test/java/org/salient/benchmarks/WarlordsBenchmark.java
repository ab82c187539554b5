package org.salient.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.salient.odds.ArmySet;
import org.salient.odds.Battle;

/**
 * A Warlords battle, from the typed lists to every army's reduced fraction. Many different
 * strengths make the longest fractions.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class WarlordsBenchmark {
  private static final String ATTACKERS = "3,5,6,7,9,11,13,14";

  private final ArmySet set = ArmySet.standard();

  @Benchmark
  public Battle eightAgainstEight() {
    return against("1,2,4,7,8,10,11,13");
  }

  @Benchmark
  public Battle eightAgainstThirtyTwo() {
    return against("3x1,3x2,3x3,3x4,2x5,2x6,2x7,2x8,2x9,2x10,2x11,2x12,2x13,2x14");
  }

  private Battle against(String defenders) {
    return new Battle(set, new Battle.Setting(ATTACKERS, defenders, true, "", "", "", ""));
  }
}
