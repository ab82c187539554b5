package org.salient.server.internal.routes;

import static org.salient.server.internal.http.Problem.Code.BAD_REQUEST;
import static org.salient.server.internal.http.Problem.Code.FORBIDDEN;

import java.util.List;
import java.util.Optional;
import org.salient.api.data.Data;
import org.salient.host.Controller;
import org.salient.host.Game;
import org.salient.host.Scenario;
import org.salient.server.internal.games.OpenGame;
import org.salient.server.internal.http.Response;

/** Talking to all, or to one's own side. Spectators read what is said to all. */
final class ChatRoutes {
  private static final int LENGTH = 1000;

  private ChatRoutes() {}

  static void addTo(Router router) {
    router.anyone(
        "GET /games/{game}/chat",
        call -> Response.ok(Data.of(call.game().read(open -> heard(call, open)))));
    router.anyone("POST /games/{game}/chat", 50, ChatRoutes::say);
  }

  static List<Data> heard(Call call, OpenGame open) {
    return open.chat().heardBy(seats(call, open.game()).stream().map(Scenario.Seat::side).toList());
  }

  /** The host can look through an AI's seat, but does not overhear its side by that. */
  private static List<Scenario.Seat> seats(Call call, Game game) {
    List<String> eyes = call.eyes(game);
    List<String> own = call.ownSeats(game);
    return game.summary().scenario().seats().stream()
        .filter(seat -> eyes.contains(seat.id()) && own.contains(seat.id()))
        .toList();
  }

  private static Response say(Call call) {
    if (!call.isHost() && call.caller().seats().isEmpty()) {
      throw FORBIDDEN.because("Spectators can read the chat, but not write in it.");
    }
    Data body = call.body("text", "to");
    String text = body.get("text").asText().replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
    if (text.isEmpty() || text.codePointCount(0, text.length()) > LENGTH) {
      throw BAD_REQUEST.because("A message has from 1 to " + LENGTH + " characters.");
    }
    return call.change(
        open -> {
          Game game = open.game();
          List<String> sides =
              game.summary().scenario().seats().stream().map(Scenario.Seat::side).toList();
          Optional<String> side =
              Optional.of(body.get("to"))
                  .filter(to -> !to.isBlank())
                  .map(to -> to.asId("side", sides));
          List<Scenario.Seat> speakers =
              seats(call, game).stream()
                  .filter(it -> it.side().equals(side.orElse(it.side())))
                  .toList();
          if (side.isPresent() && speakers.isEmpty()) {
            throw FORBIDDEN.because("You can write to all, or to your own side.");
          }
          open.chat().say(name(game, speakers), side, text);
        });
  }

  private static String name(Game game, List<Scenario.Seat> speakers) {
    if (speakers.isEmpty()) {
      return RuleRoutes.HOST;
    }
    Scenario.Seat seat = speakers.get(0);
    Controller player = game.summary().seats().getOrDefault(seat.id(), Controller.DEFAULT_AI);
    return player.isAi() ? seat.title() : player.name();
  }
}
