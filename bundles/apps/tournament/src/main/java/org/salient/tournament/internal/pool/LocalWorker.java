package org.salient.tournament.internal.pool;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.Pin;
import org.salient.tournament.Worker;
import org.salient.tournament.internal.plan.Lock;
import org.salient.tournament.internal.table.Outcome;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A worker on this machine. Its process lives from match to match, to keep the JVM warm.
 *
 * <p>A match that goes wrong is played again in a new process, and only then is anybody blamed. So
 * nobody pays for what an earlier match left behind, or for a process that was killed from outside.
 */
final class LocalWorker implements Worker {
  private static final Logger LOG = LoggerFactory.getLogger(LocalWorker.class);
  private static final Duration START_PATIENCE = Duration.ofMinutes(3);
  private static final int MOST_ATTEMPTS = 3;

  private final Lock lock;
  private final Supplier<WorkerProcess> starter;
  private @Nullable WorkerProcess process;
  private boolean closed;

  /** How a try ended, and whether its process is fit for another match. */
  private record End(Outcome outcome, boolean clean) {}

  LocalWorker(Lock lock, Supplier<WorkerProcess> starter) {
    this.lock = lock;
    this.starter = starter;
  }

  @Override
  public Data play(Data order, Path save, DoubleConsumer progress) throws LostException {
    Job job = Job.of(order);
    boolean fixedCheckpoint = job.checkpoint() > 0;
    Optional<Outcome> before = Optional.empty();
    try {
      for (int tries = 1; ; tries++) {
        WorkerProcess running = ready();
        Attempt attempt = new Attempt(lock.plan().limits(), System.nanoTime());
        running.send(job.toData().with("save", save.toString()).with("wary", tries > 1));
        End end = follow(running, attempt, progress);
        if (!end.clean) {
          stop();
        }
        if (end.clean || tries == MOST_ATTEMPTS || confirms(end.outcome, before)) {
          return end.outcome.toData();
        }
        LOG.info("Match {} is played again. {}", job.id(), end.outcome.note());
        before = Optional.of(end.outcome);
        job = fixedCheckpoint ? job : job.withCheckpoint(attempt.entries());
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw new LostException("The worker was stopped.");
    }
  }

  /** The second failure settles it if it blames the same party, and came after the checkpoint. */
  private static boolean confirms(Outcome now, Optional<Outcome> before) {
    return now.hasSave() && before.filter(it -> it.winner().equals(now.winner())).isPresent();
  }

  private static End follow(WorkerProcess running, Attempt attempt, DoubleConsumer progress)
      throws InterruptedException {
    while (true) {
      Duration patience = attempt.patience();
      Optional<Signal> heard = patience.isNegative() ? Optional.empty() : running.next(patience);
      if (heard.isEmpty()) {
        return new End(attempt.timedOut(), false);
      }
      Data body = heard.get().body();
      attempt.hear(heard.get(), System.nanoTime());
      switch (heard.get().verb()) {
        case PROGRESS -> progress.accept(body.asInt() / 100.0);
        case REFUSED -> throw new BadInputException(body.asText());
        case DONE -> {
          return new End(Outcome.of(body), true);
        }
        case FAILED -> {
          return new End(attempt.failed(body.asText()), false);
        }
        case GONE -> {
          return new End(
              running.ranOutOfMemory() ? attempt.outOfMemory() : attempt.exited(), false);
        }
        default -> {}
      }
    }
  }

  /** A process that has exactly the locked modules. */
  private WorkerProcess ready() throws InterruptedException, LostException {
    for (int tries = 1; ; tries++) {
      WorkerProcess started;
      synchronized (this) {
        requireOpen();
        if (process != null) {
          return process;
        }
        started = starter.get();
        process = started;
      }
      Optional<Signal> first = started.next(START_PATIENCE);
      if (first.isPresent() && first.get().verb() == Signal.Verb.READY) {
        checkModules(first.get().body());
        return started;
      }
      stop();
      if (tries == MOST_ATTEMPTS || first.isEmpty()) {
        throw new BadInputException("A worker did not start. " + started.lastWords());
      }
    }
  }

  private void checkModules(Data ready) {
    List<Pin> missing =
        lock.missingFrom(ready.get("offered").asList().stream().map(Pin::of).toList());
    if (!missing.isEmpty()) {
      Pin pin = missing.get(0);
      throw new BadInputException(
          "The module %s did not load. %s"
              .formatted(pin, ready.get("broken").get(pin.id()).asText(""))
              .strip());
    }
  }

  /** Ends the process. If the worker was closed, that is why its match failed. */
  private synchronized void stop() throws LostException {
    kill();
    requireOpen();
  }

  private synchronized void requireOpen() throws LostException {
    if (closed) {
      throw new LostException("The worker was stopped.");
    }
  }

  private synchronized void kill() {
    if (process != null) {
      process.kill();
      process = null;
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    kill();
  }
}
