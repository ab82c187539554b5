package org.salient.benchmarks;

import java.lang.reflect.Field;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.salient.api.WhatIf;
import org.salient.economy.internal.EconomyModule;
import org.salient.foodinflames.internal.FoodInFlames;
import org.salient.forces.internal.ForcesModule;
import org.salient.land.internal.LandModule;
import org.salient.model.Powers;
import org.salient.model.Weather;
import org.salient.model.economy.Production;
import org.salient.naval.internal.NavalModule;
import org.salient.scenarios.internal.ScenariosModule;
import org.salient.sequence.internal.SequenceModule;
import org.salient.testkit.TestGame;
import org.salient.world.internal.WorldModule;

/**
 * The Commonwealth's production plan at the start of a scenario, with the food bonus. That takes
 * routing every power in play, since they trade and share convoys.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class RoutingBenchmark {
  @Param({"atlantic", "global-war"})
  public String scenario = "";

  private WhatIf state;
  private int runs;

  @Setup
  public void start() {
    state =
        TestGame.setUp()
            .install(new WorldModule(), new ForcesModule(), new ScenariosModule())
            .install(new SequenceModule(), new LandModule(), new NavalModule())
            .install(new EconomyModule(), new FoodInFlames())
            .rule("food-in-flames")
            .scenario(scenario)
            .start()
            .state();
  }

  /** All the games of a process share the routings that were solved last, and none empties them. */
  @Setup(Level.Invocation)
  public void forgetSolutions() throws ReflectiveOperationException {
    Object solved = field("routing.Router", "SOLVED").get(null);
    ((Map<?, ?>) field("routing.Recent", "leastRecentFirst").get(solved)).clear();
    ((Map<?, ?>) field("plan.Outcomes", "BY_CONTENT").get(null)).clear();
  }

  private static Field field(String owner, String name) throws ReflectiveOperationException {
    Field field = Class.forName("org.salient.economy.internal." + owner).getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  /** Railways, trade, routes and reasons, with nothing cached. */
  @Benchmark
  public int wholeCommonwealth() {
    // A change in the weather, even one that is taken back, empties the caches of routes.
    int mark = state.mark();
    Weather.set(state, "arctic", Weather.BLIZZARD);
    state.rollback(mark);
    // And any change that stays discards the last plan.
    state.set("benchmark", "run", ++runs);
    return Production.of(state).plan(Powers.of(state).get("commonwealth")).buildPoints();
  }
}
