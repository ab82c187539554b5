package org.salient.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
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
import org.salient.tacticalnaval.internal.TacticalNaval;
import org.salient.tactics.Battle;
import org.salient.tactics.Outcome;
import org.salient.tactics.Run;

/** A battle at sea from its file to its outcome: a typical one, and ever longer fronts. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class NavalBattleBenchmark {
  private static final List<String> RANKS =
      List.of("destroyer", "cruiser", "cruiser", "battleship", "merchant");
  private static final int SPACING = 1_500;

  @Param({"typical", "250", "500", "1000", "2000"})
  public String ships;

  private final TacticalNaval kind = new TacticalNaval();
  private Content content;
  private Battle battle;
  private long seed;

  @Setup
  public void weighAnchor() {
    Documents all = ContentFiles.onClassPath(getClass().getClassLoader());
    content =
        Content.of(
            all.names().stream()
                .filter(name -> name.startsWith("doctrines/") || name.equals("tables/platforms"))
                .collect(Collectors.toMap(name -> name, all::get)));
    battle =
        Battle.of(
            ships.equals("typical")
                ? all.get("battles/night-action")
                : fronts(Integer.parseInt(ships) / 2 / RANKS.size()));
  }

  /** Every ship is in range of the enemy for the 120 ticks, unless it is sunk. */
  private static Data fronts(int abreast) {
    int width = SPACING * abreast + 20_000;
    return Data.map(
        "kind", "naval",
        "sea", Data.map("size", Data.list(width, 50_000), "minutes", 20),
        "attacker", fleet("south", abreast, width / 2, 1),
        "defender", fleet("north", abreast, width / 2, -1));
  }

  private static Data fleet(String id, int abreast, int x, int north) {
    Data platforms = Data.EMPTY_LIST;
    for (String type : RANKS) {
      int rank = platforms.size();
      platforms =
          platforms.plus(
              Data.map("id", id + rank, "type", type, "count", abreast, "columns", abreast)
                  .with("spacing", SPACING)
                  .with("course", 90 - 90 * north)
                  .with("at", Data.list(x, 25_000 - north * (8_000 + SPACING * rank))));
    }
    return Data.map("platforms", platforms);
  }

  @Benchmark
  public Outcome fight() {
    return new Run(kind, battle.withSeed(seed++), content).finish();
  }
}
