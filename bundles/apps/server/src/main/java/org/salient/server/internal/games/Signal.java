package org.salient.server.internal.games;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * Tells followers that something changed. Raising it never waits for them. They are served together
 * in rounds, so a signal needs one thread while it changes, and none while it does not.
 */
public final class Signal {
  /** The least time between two rounds, so that a fast AI does not flood its watchers. */
  private static final int BREATH_MILLIS = 40;

  /** One who is told. Its methods neither throw nor wait for a client. */
  public interface Follower {
    /** Finds out what is new, while the source stands still. */
    default void look() {}

    /** Passes that on, while the source moves again. */
    void tell();

    /** Hears that the source is gone. */
    default void end() {}
  }

  private final List<Follower> followers = new CopyOnWriteArrayList<>();
  private final AtomicLong version = new AtomicLong();
  private final AtomicBoolean due = new AtomicBoolean();
  private final Consumer<Runnable> whileStill;
  private final Driver driver;
  private volatile boolean closed;

  Signal(ScheduledExecutorService pool, Consumer<Runnable> whileStill) {
    this.whileStill = whileStill;
    this.driver = new Driver(pool, this::round, () -> BREATH_MILLIS);
  }

  public void raise() {
    version.incrementAndGet();
    poll();
  }

  /** Asks for a round though nothing has changed: a follower is ready again, or a ping is due. */
  public void poll() {
    if (!followers.isEmpty()) {
      due.set(true);
      driver.wake();
    }
  }

  public long version() {
    return version.get();
  }

  public void add(Follower follower) {
    followers.add(follower);
    if (closed) {
      follower.end();
    }
    poll();
  }

  public void remove(Follower follower) {
    followers.remove(follower);
  }

  private boolean round() {
    if (!due.getAndSet(false)) {
      return false;
    }
    List<Follower> present = List.copyOf(followers);
    whileStill.accept(() -> present.forEach(Follower::look));
    present.forEach(Follower::tell);
    return true;
  }

  void close() {
    closed = true;
    followers.forEach(Follower::end);
  }
}
