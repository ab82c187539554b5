package org.salient.server.internal.routes;

import static org.salient.server.internal.http.Problem.Code.BUSY;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.salient.api.data.Data;
import org.salient.server.internal.games.Caller;
import org.salient.server.internal.games.Catalog;
import org.salient.server.internal.games.Games;
import org.salient.server.internal.games.HostedGame;
import org.salient.server.internal.games.Signal;
import org.salient.server.internal.http.EventStream;
import org.salient.server.internal.http.Problem;
import org.salient.server.internal.http.Response;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Server-sent events. Each stream runs on its request's own thread, and writes with no lock held.
 * Nothing is queued for it: when a slow client is ready again, it gets one delta to the present.
 */
public final class Streams {
  /** How many streams may be open, and so how many threads they need. */
  public static final int MOST = 500;

  private static final Logger LOG = LoggerFactory.getLogger(Streams.class);
  private static final int MOST_PER_INVITATION = 100;
  private static final Duration HEARTBEAT = Duration.ofSeconds(10);

  /** The least time between two events, so that a fast AI does not flood its watchers. */
  private static final long BREATH_MILLIS = 40;

  /** Sends what has changed since it was last called. */
  @FunctionalInterface
  private interface Feed {
    void send(EventStream out) throws IOException;
  }

  private final Games games;
  private final Catalog catalog;
  private final List<Caller> listeners = new CopyOnWriteArrayList<>();

  Streams(Games games, Catalog catalog) {
    this.games = games;
    this.catalog = catalog;
  }

  void addTo(Router router) {
    router.host("GET /events", this::lobby);
    router.anyone("GET /games/{game}/events", this::game);
  }

  private Response lobby(Call call) {
    Feed modules = new CatalogFeed(-1);
    Feed feed =
        out -> {
          modules.send(out);
          out.send(Data.map("type", "games", "games", games.listings(call.caller())));
        };
    return stream(call.caller(), games.lobby(), () -> !games.isClosed(), feed);
  }

  private Response game(Call call) {
    HostedGame game = call.game();
    Feed modules = new CatalogFeed(catalog.version());
    GameFeed views = new GameFeed(call);
    BooleanSupplier wanted =
        () -> {
          game.touch();
          return game.admits(call.caller());
        };
    Feed feed =
        out -> {
          views.send(out);
          modules.send(out);
        };
    return stream(call.caller(), game.signal(), wanted, feed);
  }

  private Response stream(Caller caller, Signal signal, BooleanSupplier wanted, Feed feed) {
    if (listeners.size() >= MOST
        || (!caller.isHost() && Collections.frequency(listeners, caller) >= MOST_PER_INVITATION)) {
      throw BUSY.because("Too many pages are open on this server. Close one, and try again.");
    }
    Response.Body body =
        out -> {
          listeners.add(caller);
          try {
            follow(new EventStream(out), signal, wanted, feed);
          } catch (Problem gone) {
            LOG.debug("A stream ends: {}", gone.getMessage());
          } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
          } finally {
            listeners.remove(caller);
          }
        };
    // Without this header nginx holds the events back.
    return Response.stream(EventStream.TYPE, body).with("X-Accel-Buffering", "no");
  }

  private static void follow(EventStream out, Signal signal, BooleanSupplier wanted, Feed feed)
      throws IOException, InterruptedException {
    for (long seen = signal.version(); wanted.getAsBoolean(); seen = signal.version()) {
      feed.send(out);
      Thread.sleep(BREATH_MILLIS);
      while (!signal.await(seen, HEARTBEAT) && wanted.getAsBoolean()) {
        out.ping();
      }
    }
  }

  private final class CatalogFeed implements Feed {
    private long sent;

    CatalogFeed(long known) {
      sent = known;
    }

    @Override
    public void send(EventStream out) throws IOException {
      long version = catalog.version();
      if (version != sent) {
        sent = version;
        out.send(Data.map("type", "catalog", "catalog", catalog.json()));
      }
    }
  }
}
