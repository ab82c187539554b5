package org.salient.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.host.Documents;
import org.salient.storage.ContentFiles;
import org.salient.tacticalland.internal.TacticalLand;
import org.salient.tactics.Battle;
import org.salient.tactics.Outcome;
import org.salient.tactics.Run;

/** A land battle from its file to its outcome: a typical one of a war, and ever longer lines. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class LandBattleBenchmark {
  private static final int RANKS = 5;

  @Param({"typical", "250", "500", "1000", "2000"})
  public String regiments;

  private final TacticalLand kind = new TacticalLand();
  private Content content;
  private Battle battle;
  private long seed;

  @Setup
  public void muster() {
    Documents documents = ContentFiles.onClassPath(getClass().getClassLoader());
    content =
        Content.of(
            Stream.of("tables/regiments", "tables/regiments-at-war")
                .collect(Collectors.toMap(name -> name, documents::get)));
    battle =
        Battle.of(
            regiments.equals("typical")
                ? documents.get("battles/winter-city")
                : lines(Integer.parseInt(regiments) / 2 / RANKS));
  }

  /** Neither side gives up, so that every size is fought for the same 120 ticks. */
  private static Data lines(int files) {
    int width = 140 * files + 400;
    return Data.map(
        "kind", "land",
        "field", Data.map("size", Data.list(width, 3000), "minutes", 20),
        "attacker", ranks(files, width / 2, 500),
        "defender", ranks(files, width / 2, 1900));
  }

  private static Data ranks(int files, int x, int south) {
    List<Data> rows =
        IntStream.range(0, RANKS)
            .mapToObj(rank -> Data.map("count", files, "at", Data.list(x, south + 140 * rank)))
            .toList();
    return Data.map("breaks", 0, "regiments", rows);
  }

  @Benchmark
  public Outcome fight() {
    return new Run(kind, battle.withSeed(seed++), content).finish();
  }
}
