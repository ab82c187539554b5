package org.salient.server.internal;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import org.salient.server.internal.http.Outlet;
import org.slf4j.LoggerFactory;

/** An outlet on a servlet's non-blocking output. It holds no thread. */
final class AsyncOutlet implements Outlet, WriteListener, AsyncListener {
  private final AsyncContext context;
  private final ServletOutputStream out;
  private final Peer peer;
  private boolean begun;
  private boolean unflushed;
  private boolean awaited;
  private boolean closed;

  private AsyncOutlet(AsyncContext context, ServletOutputStream out, Peer peer) {
    this.context = context;
    this.out = out;
    this.peer = peer;
  }

  static void connect(AsyncContext context, ServletOutputStream out, Peer peer) {
    AsyncOutlet outlet = new AsyncOutlet(context, out, peer);
    context.setTimeout(0);
    context.addListener(outlet);
    out.setWriteListener(outlet);
    peer.opened(outlet);
  }

  @Override
  public synchronized boolean isReady() {
    boolean ready = begun && !closed && !unflushed && out.isReady();
    awaited |= !ready;
    return ready;
  }

  @Override
  public synchronized void write(byte[] bytes) throws IOException {
    if (!closed) {
      out.write(bytes);
      unflushed = true;
      flush();
    }
  }

  private void flush() throws IOException {
    if (unflushed && !closed && out.isReady()) {
      unflushed = false;
      out.flush();
    }
  }

  @Override
  public void onWritePossible() throws IOException {
    if (resume()) {
      peer.drained();
    }
  }

  /** Finishes the last write, and says whether the peer has been kept waiting. */
  private synchronized boolean resume() throws IOException {
    begun = true;
    flush();
    boolean tell = awaited;
    awaited = false;
    return tell;
  }

  @Override
  public void close() {
    try {
      if (markClosed()) {
        context.complete();
      }
    } catch (IllegalStateException over) {
      LoggerFactory.getLogger(AsyncOutlet.class).debug("A stream had ended already");
    }
  }

  private synchronized boolean markClosed() {
    boolean wasOpen = !closed;
    closed = true;
    return wasOpen;
  }

  @Override
  public void onError(Throwable gone) {
    peer.end();
  }

  @Override
  public void onError(AsyncEvent event) {
    peer.end();
  }

  @Override
  public void onTimeout(AsyncEvent event) {
    peer.end();
  }

  @Override
  public void onComplete(AsyncEvent event) {
    markClosed();
    peer.end();
  }

  @Override
  public void onStartAsync(AsyncEvent event) {}
}
