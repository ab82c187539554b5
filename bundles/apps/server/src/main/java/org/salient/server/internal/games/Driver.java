package org.salient.server.internal.games;

import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps one game's AIs playing, or its streams fed. It takes one step at a time on the shared pool
 * and then queues again, so that no game keeps a thread from the others.
 */
final class Driver {
  private static final Logger LOG = LoggerFactory.getLogger(Driver.class);

  private final ScheduledExecutorService pool;
  private final BooleanSupplier step;
  private final IntSupplier delay;
  private boolean queued;
  private boolean woken;

  /**
   * Makes a driver that sleeps.
   *
   * @param step does one thing, and says whether there was one to do
   * @param delay the milliseconds to wait after a step
   */
  Driver(ScheduledExecutorService pool, BooleanSupplier step, IntSupplier delay) {
    this.pool = pool;
    this.step = step;
    this.delay = delay;
  }

  /** Says that there may be something to do. */
  synchronized void wake() {
    woken = true;
    if (!queued) {
      queue(0);
    }
  }

  private void run() {
    synchronized (this) {
      woken = false;
    }
    boolean stepped = false;
    try {
      stepped = step.getAsBoolean();
    } catch (RuntimeException | Error failure) {
      LOG.error("A game's work in the background stopped", failure);
    }
    next(stepped);
  }

  private synchronized void next(boolean stepped) {
    queued = false;
    if (stepped || woken) {
      queue(stepped ? delay.getAsInt() : 0);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  private void queue(int millis) {
    try {
      pool.schedule(this::run, millis, TimeUnit.MILLISECONDS);
      queued = true;
    } catch (RejectedExecutionException stopping) {
      LOG.debug("The server is stopping");
    }
  }
}
