package org.salient.cli.internal.play;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.salient.cli.Terminal;

/** How long each seat's AI thinks in an impulse. It listens to {@code Game.step}. */
final class ThinkingTimes implements Consumer<String> {
  private static final long NANOS_PER_MILLI = 1_000_000;
  private static final List<String> HEADINGS =
      List.of(
          "Seat",
          "Impulses",
          "Mean",
          "Worst",
          "In turn",
          "Late mean",
          "Late worst",
          "Mean CPU",
          "Worst CPU");

  private final Map<String, List<Spell>> spells = new TreeMap<>();
  private final Watch wall;
  private final Watch cpu;
  private String thinker = "";
  private int lastTurn;

  /** All that one seat thought in one impulse, in nanoseconds. */
  private record Spell(int turn, long wall, long cpu) {}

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
    // Reading every thread's clock takes a while, which is not the AI's.
    wall.lap("");
    thinker = seat;
  }

  void endImpulse(int turn) {
    wall.running.forEach(
        (seat, nanos) ->
            spells
                .computeIfAbsent(seat, key -> new ArrayList<>())
                .add(new Spell(turn, nanos, cpu.running.getOrDefault(seat, nanos))));
    wall.running.clear();
    cpu.running.clear();
    lastTurn = Math.max(lastTurn, turn);
  }

  /** A row for each seat, over the impulses in which it decided anything. */
  List<List<String>> rows() {
    return spells.entrySet().stream().map(each -> row(each.getKey(), each.getValue())).toList();
  }

  private List<String> row(String seat, List<Spell> all) {
    List<Spell> lastThird = all.stream().filter(it -> 3 * it.turn() > 2 * lastTurn).toList();
    List<String> row = new ArrayList<>(List.of(seat, Integer.toString(all.size())));
    row.addAll(meanAndWorst(all, Spell::wall));
    row.add(Integer.toString(Collections.max(all, Comparator.comparingLong(Spell::wall)).turn()));
    row.addAll(meanAndWorst(lastThird, Spell::wall));
    row.addAll(meanAndWorst(all, Spell::cpu));
    return row;
  }

  private static List<String> meanAndWorst(List<Spell> spells, ToLongFunction<Spell> nanos) {
    LongSummaryStatistics times = spells.stream().mapToLong(nanos).summaryStatistics();
    return spells.isEmpty()
        ? List.of("-", "-")
        : List.of(millis(times.getAverage()), millis((double) times.getMax()));
  }

  /** On standard error, since the same arguments must give the same output. */
  void print(Terminal terminal) {
    terminal.noteTable(HEADINGS, rows());
  }

  private static String millis(double nanos) {
    return Math.round(nanos / NANOS_PER_MILLI) + " ms";
  }

  private static final class Watch {
    final Map<String, Long> running = new HashMap<>();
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
