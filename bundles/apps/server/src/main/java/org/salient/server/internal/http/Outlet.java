package org.salient.server.internal.http;

import java.io.IOException;

/** The open end of a response that goes on. None of its methods waits for the client. */
public interface Outlet {
  /** Whether all that was written has gone. If not, {@link Peer#drained} will say when. */
  boolean isReady();

  /** Sends some bytes. Call it only when ready. */
  void write(byte[] bytes) throws IOException;

  void close();

  /** Who writes to an outlet. */
  interface Peer {
    /** Called once, before the others. */
    void opened(Outlet outlet);

    void drained();

    /** Hears that the client has gone. */
    void end();
  }
}
