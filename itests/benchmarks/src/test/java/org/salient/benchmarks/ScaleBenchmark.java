package org.salient.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.salient.api.Play;
import org.salient.api.Step;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Queries;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.staff.internal.GeneralAi;
import org.salient.staff.internal.GeneralStaff;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;

/** How time and memory grow with the number of units and with the length of the journal. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2)
@Measurement(iterations = 3)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
public class ScaleBenchmark {
  private static final int ORDERS = 10_000;
  private static final int IMPULSES = 2;
  private static final int FURTHEST = 40;

  @Param({"1", "10"})
  public int times;

  /** Kept, so that its memory can be read after the run. */
  private TestGame game;

  /** The staff plays Barbarossa's first impulse for each side, with so many times the armies. */
  @Benchmark
  public void units() {
    game =
        barbarossa()
            .install(new GeneralAi(new GeneralStaff()))
            .rule(
                "crowd",
                registrar ->
                    registrar.append(Steps.SETUP, Step.leaf("crowd", "Crowd", this::multiply)))
            .ai("axis", "staff")
            .ai("allies", "staff")
            .startPaused();
    boolean moving = true;
    while (moving && game.state().turn() <= 1 && Impulse.of(game.state()).number() <= IMPULSES) {
      moving = game.step();
    }
  }

  /** Orders are given, and then the game is opened from its journal and verified. */
  @Benchmark
  public void journal() {
    game = barbarossa().rule("talk", registrar -> registrar.windUp(ScaleBenchmark::talk)).start();
    game.skipTo("talk");
    for (int order = 0; order < ORDERS * times; order++) {
      game.pick(order % 2 == 0 ? "yes" : "no");
    }
    game.reload().verify();
  }

  @TearDown(Level.Trial)
  public void reportMemory() {
    var memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    System.out.printf(
        "%n%d MB in use, with %d units on the map%n",
        memory.getHeapMemoryUsage().getUsed() >> 20, Board.of(game.state()).onMap().size());
  }

  private static TestSetup barbarossa() {
    return TestGame.setUp().install("scenarios", "world", "forces", "land").scenario("barbarossa");
  }

  private void multiply(Play play) {
    List<Unit> armies = Board.of(play).onMap().stream().filter(Unit::isLand).toList();
    for (int copy = 1; copy < times; copy++) {
      for (Unit unit : armies) {
        Unit twin = Units.create(play, unit.id() + "-x" + copy, unit.facts(), Location.FORCE_POOL);
        room(play, twin, unit.hex()).ifPresent(hex -> Units.move(play, twin, hex));
      }
    }
  }

  private static OptionalInt room(Play play, Unit unit, int near) {
    Board board = Board.of(play);
    return IntStream.iterate(1, radius -> radius <= FURTHEST, radius -> radius * 2)
        .flatMap(radius -> IntStream.of(board.map().grid().within(near, radius)))
        .filter(hex -> board.isFriendlyHex(hex, unit.power()))
        .filter(hex -> play.query(Queries.ROOM, new Queries.Placement(unit, hex), true))
        .findFirst();
  }

  private static void talk(Play play) {
    Form form = Form.pickOne(List.of(Option.of("yes", "Yes"), Option.of("no", "No")));
    String said = play.ask(Decision.of("talk", play.seats().get(0), "Well?", form)).option();
    play.set("talk.said", "last", said);
    play.again();
  }
}
