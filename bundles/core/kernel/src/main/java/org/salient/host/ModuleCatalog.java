package org.salient.host;

import java.util.List;
import java.util.Optional;
import org.salient.api.GameModule;
import org.salient.api.ai.Ai;

/** Where the kernel finds modules. It is safe for several threads. */
public interface ModuleCatalog {

  /** The build of each id that a new game would get, base modules and AIs included. Cheap. */
  List<Offer> offered();

  /**
   * Asks for a build to be kept running until the lease is closed, even if it is withdrawn. If need
   * be, it is installed from the archive before this returns. A build that is not to be had gets an
   * empty lease, which fills when the build arrives.
   */
  Lease lease(Pin pin);

  /**
   * Calls the listener after any change to what is offered or to what a lease holds. The call comes
   * on a thread of the catalog's own that holds no lock, since the listener waits for games.
   */
  Subscription listen(Runnable listener);

  /** A claim on one build. Its methods are cheap, and tell how things stand now. */
  interface Lease extends AutoCloseable {

    /** The build, while it can be used: its bundle is started and its component is there. */
    Optional<Offer> offer();

    /** Its code. A module of nothing but data has none. */
    Optional<GameModule> module();

    /** Its code, if it is an AI. */
    Optional<Ai> ai();

    @Override
    void close();
  }
}
