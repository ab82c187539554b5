package org.salient.server.internal.routes;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.salient.server.internal.games.Signal;
import org.salient.server.internal.http.EventStream;
import org.salient.server.internal.http.Outlet;
import org.salient.server.internal.http.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One client's server-sent events. Nothing is queued for it: while it is slow it is passed over,
 * and when it is ready again it gets one delta to the present.
 */
final class Stream implements Signal.Follower, Outlet.Peer {
  private static final Logger LOG = LoggerFactory.getLogger(Stream.class);
  private static final Duration SILENCE = Duration.ofSeconds(5);

  private final Signal signal;
  private final BooleanSupplier wanted;
  private final Consumer<EventStream> feed;
  private final Consumer<Boolean> presence;
  private final EventStream events = new EventStream();
  private final AtomicBoolean ended = new AtomicBoolean();
  private volatile @Nullable Outlet outlet;
  private boolean ready;
  private long writtenAt = System.nanoTime();

  /**
   * Makes a stream that is not connected yet.
   *
   * @param feed adds what has changed since it was last called
   * @param presence hears when the client comes, and when it goes
   */
  Stream(
      Signal signal,
      BooleanSupplier wanted,
      Consumer<EventStream> feed,
      Consumer<Boolean> presence) {
    this.signal = signal;
    this.wanted = wanted;
    this.feed = feed;
    this.presence = presence;
  }

  @Override
  public void opened(Outlet opened) {
    outlet = opened;
    presence.accept(true);
    signal.add(this);
  }

  @Override
  public void drained() {
    signal.poll();
  }

  @Override
  public void look() {
    Outlet out = outlet;
    ready = false;
    try {
      if (!wanted.getAsBoolean()) {
        end();
      } else if (out != null && out.isReady()) {
        feed.accept(events);
        ready = true;
      }
    } catch (Problem noLonger) {
      end();
    } catch (RuntimeException failure) {
      LOG.error("A stream failed", failure);
      end();
    }
  }

  @Override
  public void tell() {
    Outlet out = outlet;
    long now = System.nanoTime();
    if (out != null && ready && (!events.isEmpty() || now - writtenAt > SILENCE.toNanos())) {
      writtenAt = now;
      try {
        out.write(events.drain());
      } catch (IOException | IllegalStateException gone) {
        end();
      }
    }
  }

  @Override
  public void end() {
    Outlet out = outlet;
    if (out != null && !ended.getAndSet(true)) {
      signal.remove(this);
      presence.accept(false);
      out.close();
    }
  }
}
