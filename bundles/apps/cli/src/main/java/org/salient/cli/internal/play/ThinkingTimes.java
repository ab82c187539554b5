package org.salient.cli.internal.play;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.salient.cli.Terminal;

/** How long each seat's AI thinks in an impulse. It listens to {@code Game.step}. */
final class ThinkingTimes implements Consumer<String> {
  private static final long NANOS_PER_MILLI = 1_000_000;
  private static final List<String> HEADINGS =
      List.of("Seat", "Impulses", "Mean ms", "Worst ms", "Mean CPU ms", "Worst CPU ms");

  private final Watch wall;
  private final Watch cpu;
  private String thinker = "";

  ThinkingTimes(LongSupplier wallNanos, LongSupplier cpuNanos) {
    wall = new Watch(wallNanos);
    cpu = new Watch(cpuNanos);
  }

  static ThinkingTimes ofThisProcess() {
    return new ThinkingTimes(System::nanoTime, new JavaThreads());
  }

  @Override
  public void accept(String seat) {
    wall.lap(thinker);
    cpu.lap(thinker);
    thinker = seat;
  }

  void endImpulse() {
    wall.endImpulse();
    cpu.endImpulse();
  }

  /** A row for each seat, over the impulses in which it decided anything. */
  List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>();
    wall.impulses.forEach(
        (seat, elapsed) -> {
          LongSummaryStatistics worked = cpu.impulses.getOrDefault(seat, elapsed);
          rows.add(
              List.of(
                  seat,
                  Long.toString(elapsed.getCount()),
                  millis(elapsed.getAverage()),
                  millis((double) elapsed.getMax()),
                  millis(worked.getAverage()),
                  millis((double) worked.getMax())));
        });
    return rows;
  }

  /** On standard error, since the same arguments must give the same output. */
  void print(Terminal terminal) {
    terminal.noteTable(HEADINGS, rows());
  }

  private static String millis(double nanos) {
    return Long.toString(Math.round(nanos / NANOS_PER_MILLI));
  }

  private static final class Watch {
    final Map<String, LongSummaryStatistics> impulses = new TreeMap<>();
    private final Map<String, Long> running = new HashMap<>();
    private final LongSupplier clock;
    private long last;

    Watch(LongSupplier clock) {
      this.clock = clock;
    }

    void lap(String seat) {
      long now = clock.getAsLong();
      if (!seat.isEmpty()) {
        running.merge(seat, now - last, Long::sum);
      }
      last = now;
    }

    void endImpulse() {
      running.forEach(
          (seat, nanos) ->
              impulses.computeIfAbsent(seat, key -> new LongSummaryStatistics()).accept(nanos));
      running.clear();
    }
  }

  /** The CPU time of the Java threads, which leaves out the compiler and the collector. */
  private static final class JavaThreads implements LongSupplier {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    /** Threads that have ended stay here, so that the sum never falls. */
    private final Map<Long, Long> used = new HashMap<>();

    @Override
    public long getAsLong() {
      for (long id : threads.getAllThreadIds()) {
        used.merge(id, threads.getThreadCpuTime(id), Math::max);
      }
      return used.values().stream().mapToLong(Long::longValue).sum();
    }
  }
}
