package org.salient.benchmarks;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.salient.api.WhatIf;
import org.salient.forces.internal.ForcesModule;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Weather;
import org.salient.model.land.Supply;
import org.salient.model.map.Country;
import org.salient.scenarios.internal.ScenariosModule;
import org.salient.sequence.internal.SequenceModule;
import org.salient.testkit.TestGame;
import org.salient.world.internal.WorldModule;

/**
 * One side's supply for the whole world. The position is the start of Barbarossa, with all five
 * Allied powers at war and every country that the Axis does not hold given to one of them.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class SupplyBenchmark {
  private final WhatIf state =
      TestGame.setUp()
          .install(new WorldModule(), new ForcesModule(), new ScenariosModule())
          .install(new SequenceModule(), new LandModule())
          .scenario("barbarossa")
          .start()
          .state();
  private final Board board = Board.of(state);
  private final List<Power> allies =
      board.powers().all().stream().filter(power -> power.side().equals("allies")).toList();

  @Setup
  public void shareOutTheWorld() {
    Powers powers = board.powers();
    allies.forEach(power -> Powers.setWar(state, power, powers.get("germany"), true));
    for (Country country : board.map().countries()) {
      if (board.controller(country.id()).isEmpty()) {
        Power holder = homeOf(country.owner()).orElse(powers.get("commonwealth"));
        Optional<Power> home = homeOf(country.id());
        String status = home.isPresent() ? Control.HOME : Control.ALIGNED;
        Control.setCountry(state, country, home.orElse(holder), status);
      }
    }
  }

  private Optional<Power> homeOf(String country) {
    return allies.stream().filter(power -> power.homeCountries().contains(country)).findFirst();
  }

  /** Every hex for each Allied power, and every Allied unit, with nothing cached. */
  @Benchmark
  public int wholeWorld() {
    // A change in the weather, even one that is taken back, empties the caches.
    int mark = state.mark();
    Weather.set(state, "arctic", Weather.BLIZZARD);
    state.rollback(mark);
    Supply supply = Supply.of(state);
    int supplied = 0;
    for (Power power : allies) {
      supplied += supply.suppliedHexes(power).cardinality();
      supplied += (int) board.onMap(power).stream().filter(supply::isSupplied).count();
    }
    return supplied;
  }
}
