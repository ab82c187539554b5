package org.salient.server.internal.games;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Tells waiting threads that something changed. Raising it never waits for them. */
public final class Signal {
  private long version;

  synchronized void raise() {
    version++;
    notifyAll();
  }

  public synchronized long version() {
    return version;
  }

  /** Waits until it has been raised since a version, and says whether it was in time. */
  public synchronized boolean await(long seen, Duration limit) throws InterruptedException {
    long end = System.nanoTime() + limit.toNanos();
    for (long left = limit.toNanos(); version == seen && left > 0; left = end - System.nanoTime()) {
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
    return version != seen;
  }
}
