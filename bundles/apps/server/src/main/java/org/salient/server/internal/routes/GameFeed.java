package org.salient.server.internal.routes;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.host.Viewer;
import org.salient.server.internal.games.OpenGame;
import org.salient.server.internal.http.EventStream;
import org.salient.server.internal.json.Picture;
import org.salient.server.internal.json.TableJson;

/** What one client has been told about a game, and what it is to be told next. */
final class GameFeed implements Consumer<EventStream> {
  private static final int RECENT_ENTRIES = 200;

  private final Call call;
  private final Optional<Integer> resumeAt;
  private Viewer viewer;
  private @Nullable Picture told;
  private List<Data> heard = List.of();

  /** Looks at the game at once, so that a refusal comes before the stream has begun. */
  GameFeed(Call call) {
    this.call = call;
    this.resumeAt =
        call.request()
            .header("Last-Event-ID")
            .map(Call::asPosition)
            .or(() -> call.position("from"));
    this.viewer = call.game().read(open -> call.viewer(open.game()));
  }

  @Override
  public void accept(EventStream out) {
    call.game()
        .read(
            open -> {
              sendView(open, out);
              sendChat(open, out);
              return out;
            });
  }

  private void sendView(OpenGame open, EventStream out) {
    Picture before = told;
    Picture now = ViewRoutes.picture(call);
    told = now;
    Viewer eyes = call.viewer(open.game());
    int from =
        before == null
            ? Math.min(open.position(), resumeAt.orElse(open.position() - RECENT_ENTRIES))
            : before.position();
    // When the host takes over or leaves a seat, other lines of the past become visible.
    int since = eyes.equals(viewer) ? Math.max(0, from) : 0;
    viewer = eyes;
    if (before == null || !now.follows(before)) {
      Data log = TableJson.logSince(open.game(), eyes, since);
      out.send(Data.map("type", "view", "view", now.json(), "log", log), now.position());
      return;
    }
    Data delta = now.deltaSince(before);
    if (delta.asMap().values().stream().anyMatch(part -> part.size() > 0)) {
      Data log = TableJson.logSince(open.game(), eyes, since);
      out.send(Data.map("type", "delta", "log", log).merge(delta), now.position());
    }
  }

  private void sendChat(OpenGame open, EventStream out) {
    List<Data> all = ChatRoutes.heard(call, open);
    int known = heard.isEmpty() ? 0 : all.lastIndexOf(heard.get(heard.size() - 1)) + 1;
    if (known < all.size()) {
      out.send(Data.map("type", "chat", "messages", all.subList(known, all.size())));
    }
    heard = all;
  }
}
