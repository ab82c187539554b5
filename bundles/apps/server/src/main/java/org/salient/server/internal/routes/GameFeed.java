package org.salient.server.internal.routes;

import java.io.IOException;
import java.util.Optional;
import org.salient.api.data.Data;
import org.salient.host.Viewer;
import org.salient.server.internal.games.OpenGame;
import org.salient.server.internal.http.EventStream;
import org.salient.server.internal.json.Picture;
import org.salient.server.internal.json.TableJson;

/** What one client has been told about a game, and what it is to be told next. */
final class GameFeed {
  private static final int RECENT_ENTRIES = 200;

  private record Update(Picture picture, Viewer viewer, Data log) {}

  private final Call call;
  private Update latest;
  private boolean begun;

  /** Looks at the game at once, so that a refusal comes before the stream has begun. */
  GameFeed(Call call) {
    this.call = call;
    Optional<Integer> resumeAt =
        call.request()
            .header("Last-Event-ID")
            .map(Call::asPosition)
            .or(() -> call.position("from"));
    this.latest =
        call.game()
            .read(
                open -> {
                  int recent = Math.max(0, open.position() - RECENT_ENTRIES);
                  return update(call, open, Math.min(open.position(), resumeAt.orElse(recent)));
                });
  }

  void send(EventStream out) throws IOException {
    if (!begun) {
      begun = true;
      sendWhole(out);
    }
    Update before = latest;
    latest = call.game().read(open -> next(open, before));
    if (!latest.picture.follows(before.picture)) {
      sendWhole(out);
      return;
    }
    Data delta = latest.picture.deltaSince(before.picture);
    if (delta.asMap().values().stream().anyMatch(part -> part.size() > 0)) {
      out.send(
          Data.map("type", "delta", "log", latest.log).merge(delta), latest.picture.position());
    }
  }

  /** When the host takes over or leaves a seat, other lines of the past become visible. */
  private Update next(OpenGame open, Update before) {
    boolean sameEyes = before.viewer.equals(call.viewer(open.game()));
    return update(call, open, sameEyes ? before.picture.position() : 0);
  }

  private static Update update(Call call, OpenGame open, int from) {
    Viewer viewer = call.viewer(open.game());
    return new Update(
        ViewRoutes.picture(call), viewer, TableJson.logSince(open.game(), viewer, from));
  }

  private void sendWhole(EventStream out) throws IOException {
    Picture picture = latest.picture;
    out.send(
        Data.map("type", "view", "view", picture.json(), "log", latest.log), picture.position());
  }
}
