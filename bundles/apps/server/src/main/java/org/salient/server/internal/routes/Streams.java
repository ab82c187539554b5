package org.salient.server.internal.routes;

import static org.salient.server.internal.http.Problem.Code.BUSY;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.salient.api.data.Data;
import org.salient.server.internal.games.Caller;
import org.salient.server.internal.games.Catalog;
import org.salient.server.internal.games.Games;
import org.salient.server.internal.games.HostedGame;
import org.salient.server.internal.games.Signal;
import org.salient.server.internal.http.EventStream;
import org.salient.server.internal.http.Response;

/** The routes of server-sent events. */
final class Streams {
  private static final int MOST = 2000;
  private static final int MOST_PER_INVITATION = 100;

  private final Games games;
  private final Catalog catalog;
  private final List<Caller> listeners = new CopyOnWriteArrayList<>();

  Streams(Games games, Catalog catalog) {
    this.games = games;
    this.catalog = catalog;
  }

  void addTo(Router router) {
    router.host("GET /events", this::lobby);
    router.anyone("GET /games/{game}/events", 5, this::game);
  }

  private Response lobby(Call call) {
    Consumer<EventStream> listings =
        new OnChange(
            games.lobby()::version,
            -1,
            () -> Data.map("type", "games", "games", games.listings(call.caller())));
    Consumer<EventStream> feed = catalogSince(-1).andThen(listings);
    return stream(call.caller(), games.lobby(), () -> true, feed, present -> {});
  }

  private Response game(Call call) {
    HostedGame game = call.game();
    Caller caller = call.caller();
    BooleanSupplier wanted =
        () -> {
          game.touch();
          return game.admits(caller);
        };
    Consumer<EventStream> feed = new GameFeed(call).andThen(catalogSince(catalog.version()));
    return stream(caller, game.signal(), wanted, feed, present -> game.attend(caller, present));
  }

  private Consumer<EventStream> catalogSince(long known) {
    return new OnChange(
        catalog::version, known, () -> Data.map("type", "catalog", "catalog", catalog.json()));
  }

  private Response stream(
      Caller caller,
      Signal signal,
      BooleanSupplier wanted,
      Consumer<EventStream> feed,
      Consumer<Boolean> presence) {
    if (listeners.size() >= MOST
        || (!caller.isHost() && Collections.frequency(listeners, caller) >= MOST_PER_INVITATION)) {
      throw BUSY.because("Too many pages are open on this server. Close one, and try again.");
    }
    Consumer<Boolean> count =
        present -> {
          if (present) {
            listeners.add(caller);
          } else {
            listeners.remove(caller);
          }
        };
    // Without this header nginx holds the events back.
    return Response.live(
            EventStream.TYPE, new Stream(signal, wanted, feed, count.andThen(presence)))
        .with("X-Accel-Buffering", "no");
  }

  /** Sends an event whenever a version has changed. */
  private static final class OnChange implements Consumer<EventStream> {
    private final LongSupplier version;
    private final Supplier<Data> event;
    private long sent;

    OnChange(LongSupplier version, long known, Supplier<Data> event) {
      this.version = version;
      this.sent = known;
      this.event = event;
    }

    @Override
    public void accept(EventStream out) {
      long now = version.getAsLong();
      if (now != sent) {
        sent = now;
        out.send(event.get());
      }
    }
  }
}
