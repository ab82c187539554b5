package org.salient.benchmarks;

import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.salient.benchmarks.LoadedGame.Timing;

/**
 * Many games of Barbarossa at once, on a server with a 2 GB heap that listens on loopback. Each has
 * two players with the default standing orders and two spectators, and every 25th has one more who
 * never reads. The players give random legal orders. The result is the table that it prints.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(1)
public class LoadBenchmark {
  private static final int MOST_GAMES = 200;
  private static final int MOST_SECONDS = 900;
  private static final int GAMES_FOR_EACH_STALLED = 25;

  @Param("50")
  public int games;

  /** How long orders are timed, after half as long a warm-up. */
  @Param("120")
  public int seconds;

  /** The mean pause between two orders in one game: a quick player's. */
  @Param("3000")
  public int thinkingMillis;

  /** Runs it without JMH. The arguments are the three parameters, in order. */
  public static void main(String[] arguments) throws Exception {
    LoadBenchmark load = new LoadBenchmark();
    load.games = Integer.parseInt(arguments[0]);
    load.seconds = Integer.parseInt(arguments[1]);
    load.thinkingMillis = Integer.parseInt(arguments[2]);
    load.play();
  }

  @Benchmark
  public void play() throws Exception {
    if (games < 1 || games > MOST_GAMES || seconds < 1 || seconds > MOST_SECONDS) {
      throw new IllegalArgumentException(
          "From 1 to " + MOST_GAMES + " games, for at most " + MOST_SECONDS + " seconds");
    }
    Process server = Installation.withNewHome().start("serve --port 0 --no-browser --json", "2g");
    ExecutorService players = Executors.newFixedThreadPool(games);
    List<Socket> stalled = new ArrayList<>();
    try {
      Http host = Http.hostOf(server);
      List<LoadedGame> all = new ArrayList<>();
      while (all.size() < games) {
        all.add(new LoadedGame(host, all.size()));
      }
      playFor(all, players, seconds / 2);
      // Only now, since Jetty hangs up on a client that has taken nothing for a minute.
      for (int i = 0; i < games; i += GAMES_FOR_EACH_STALLED) {
        stalled.add(all.get(i).stall());
      }
      Duration before = processorTime(server);
      List<List<Timing>> timings = playFor(all, players, seconds);
      report(timings, processorTime(server).minus(before));
    } finally {
      players.shutdownNow();
      for (Socket socket : stalled) {
        socket.close();
      }
      server.destroy();
      server.waitFor();
    }
  }

  private List<List<Timing>> playFor(List<LoadedGame> all, ExecutorService players, int time)
      throws Exception {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(time);
    List<Callable<List<Timing>>> tasks = new ArrayList<>();
    Random seeds = new Random(time);
    for (LoadedGame game : all) {
      Random pauses = new Random(seeds.nextLong());
      tasks.add(() -> playUntil(game, pauses, end));
    }
    List<List<Timing>> timings = new ArrayList<>();
    for (Future<List<Timing>> result : players.invokeAll(tasks)) {
      timings.add(result.get());
    }
    return timings;
  }

  private List<Timing> playUntil(LoadedGame game, Random pauses, long end) throws Exception {
    List<Timing> timings = new ArrayList<>();
    while (System.nanoTime() < end) {
      Thread.sleep(pauses.nextInt(2 * thinkingMillis + 1));
      game.order().ifPresent(timings::add);
    }
    return timings;
  }

  private static Duration processorTime(Process server) {
    return server.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  private void report(List<List<Timing>> byGame, Duration work) {
    List<Timing> all = byGame.stream().flatMap(List::stream).toList();
    List<Timing> beside = new ArrayList<>();
    for (int i = 0; i < games; i += GAMES_FOR_EACH_STALLED) {
      beside.addAll(byGame.get(i));
    }
    System.out.printf(
        "%n%d games, %d clients, %d orders, %d ms of the server's processor time for each%n",
        games, 4 * games, all.size(), work.toMillis() / all.size());
    print("Answered", all, Timing::answered);
    print("Seen by all four", all, Timing::seen);
    print("Answered, beside a stalled client", beside, Timing::answered);
    print("Seen, beside a stalled client", beside, Timing::seen);
  }

  private static void print(String what, List<Timing> timings, ToDoubleFunction<Timing> part) {
    double[] sorted = timings.stream().mapToDouble(part).sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "%-34s median %4.0f ms, 95%% %4.0f ms, 99%% %4.0f ms%n",
        what,
        sorted[sorted.length / 2],
        sorted[sorted.length * 95 / 100],
        sorted[sorted.length * 99 / 100]);
  }
}
