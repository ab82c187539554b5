package org.salient.server.internal.routes;

import static org.salient.server.internal.http.Problem.Code.NOT_FOUND;
import static org.salient.server.internal.json.Values.list;

import java.util.List;
import java.util.function.BiFunction;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.host.LogLine;
import org.salient.host.Viewer;
import org.salient.model.Board;
import org.salient.model.Overlay;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.server.internal.games.History;
import org.salient.server.internal.games.OpenGame;
import org.salient.server.internal.http.Response;
import org.salient.server.internal.json.Displays;
import org.salient.server.internal.json.MapJson;
import org.salient.server.internal.json.Picture;
import org.salient.server.internal.json.TableJson;

/** Looking at a game and its past. */
final class ViewRoutes {
  private ViewRoutes() {}

  static void addTo(Router router) {
    router.anyone("GET /games/{game}/map", 10, ViewRoutes::map);
    router.anyone("GET /games/{game}/view", call -> Response.ok(picture(call).json()));
    router.anyone("GET /games/{game}/units/{unit}", ViewRoutes::unit);
    router.anyone("GET /games/{game}/hexes/{hex}", ViewRoutes::hex);
    router.anyone("GET /games/{game}/overlays/{overlay}", ViewRoutes::overlay);
    router.anyone("GET /games/{game}/log", 10, ViewRoutes::log);
    router.anyone("GET /games/{game}/history/{position}", 3, ViewRoutes::scene);
    router.anyone("GET /games/{game}/timeline", 10, ViewRoutes::timeline);
  }

  static Picture picture(Call call) {
    return call.game()
        .read(
            open -> {
              List<String> seats = call.eyes(open.game());
              Data you = Data.map("host", call.caller().isHost(), "seats", seats);
              return call.game().view(seats).with(Data.map("you", you));
            });
  }

  private static Response map(Call call) {
    MapJson map = MapJson.of(look(call, (open, state) -> Board.of(state).map()));
    String tag = '"' + map.version() + '"';
    boolean known = call.request().header("If-None-Match").orElse("").contains(tag);
    return (known ? Response.empty(304) : Response.bytes(200, Response.JSON, map.bytes()))
        .with("ETag", tag)
        .with("Cache-Control", "private, no-cache");
  }

  private static Response unit(Call call) {
    return Response.ok(
        look(
            call,
            (open, state) -> {
              Unit unit =
                  Board.of(state)
                      .find(call.variable("unit"))
                      .orElseThrow(() -> NOT_FOUND.because("There is no such unit."));
              return new Displays(state).unitReport(unit);
            }));
  }

  private static Response hex(Call call) {
    return Response.ok(
        look(
            call,
            (open, state) ->
                new Displays(state).hexReport(Board.of(state).map().locate(call.variable("hex")))));
  }

  private static Response overlay(Call call) {
    return Response.ok(
        look(
            call,
            (open, state) -> {
              Displays displays = new Displays(state);
              Overlay overlay =
                  call
                      .request()
                      .parameter("power")
                      .<Power>map(Powers.of(state)::get)
                      .or(() -> displays.standpoint(call.eyes(open.game())))
                      .stream()
                      .flatMap(power -> displays.overlays(power).stream())
                      .filter(it -> it.id().equals(call.variable("overlay")))
                      .findFirst()
                      .orElseThrow(() -> NOT_FOUND.because("There is no such overlay."));
              return displays.paint(overlay).with("position", open.position());
            }));
  }

  private static Response log(Call call) {
    int from = call.position("from").orElse(0);
    int to = call.position("to").orElse(Integer.MAX_VALUE);
    List<LogLine> lines = call.game().read(it -> it.game().log(call.viewer(it.game()), from));
    return Response.ok(
        list(lines.stream().filter(it -> it.entry() < to).toList(), TableJson::logLine));
  }

  private static Response scene(Call call) {
    int position = Call.asPosition(call.variable("position"));
    int present = call.game().read(OpenGame::position);
    if (position < 1 || position > present) {
      throw NOT_FOUND.because("This game has the positions 1 to " + present + ".");
    }
    Viewer viewer = call.game().read(open -> call.viewer(open.game()));
    return Response.ok(history(call).scene(viewer, position));
  }

  private static Response timeline(Call call) {
    return Response.ok(Data.of(history(call).timeline()));
  }

  private static History history(Call call) {
    return call.game().read(OpenGame::history);
  }

  /** Reads the state as the caller may know it. */
  static <T> T look(Call call, BiFunction<OpenGame, State, T> reader) {
    return call.game()
        .read(it -> it.game().read(call.viewer(it.game()), state -> reader.apply(it, state)));
  }
}
