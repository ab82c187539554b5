package org.salient.server.internal.routes;

import static org.salient.server.internal.http.Problem.Code.FORBIDDEN;
import static org.salient.server.internal.http.Problem.Code.STALE;

import java.util.List;
import java.util.Optional;
import org.salient.api.data.Data;
import org.salient.host.Game;
import org.salient.host.PendingChange;
import org.salient.host.RuleChange;
import org.salient.server.internal.games.Catalog;
import org.salient.server.internal.http.Response;
import org.salient.server.internal.json.RulesJson;

/** Switching rules in a running game. */
final class RuleRoutes {
  /** Who speaks where no person has a seat. */
  static final String HOST = "The host";

  private final Catalog catalog;

  RuleRoutes(Catalog catalog) {
    this.catalog = catalog;
  }

  void addTo(Router router) {
    router.anyone("GET /games/{game}/rules", this::list);
    router.anyone("POST /games/{game}/changes", 50, RuleRoutes::request);
    router.anyone("POST /games/{game}/changes/{change}/consent", RuleRoutes::consent);
    router.host(
        "POST /games/{game}/rules/{module}/drop",
        call -> call.change(open -> open.game().drop(call.variable("module"))));
    router.host("POST /games/{game}/retry", call -> call.change(open -> open.game().retry()));
  }

  private Response list(Call call) {
    return Response.ok(call.game().read(open -> new RulesJson(open.game()).all(catalog.offered())));
  }

  private static Response request(Call call) {
    Data body = call.body("module", "on", "settings", "turn", "person");
    RuleChange change =
        new RuleChange(
            body.get("module").asText(),
            body.get("on").asBoolean(),
            Data.of(body.get("settings").asMap()),
            body.get("turn").asInt(0));
    return call.change(
        open -> {
          Game game = open.game();
          List<String> speakers = speakers(call, game, body);
          List<String> before = game.pendingChanges().stream().map(PendingChange::id).toList();
          game.requestChange(change, speakers.get(0));
          game.pendingChanges().stream()
              .filter(pending -> !before.contains(pending.id()))
              .forEach(pending -> agree(game, pending, speakers));
        });
  }

  private static Response consent(Call call) {
    Data body = call.body("agrees", "person");
    boolean agrees = body.get("agrees").asBoolean();
    return call.change(
        open -> {
          Game game = open.game();
          List<String> speakers = speakers(call, game, body);
          Optional<PendingChange> found =
              game.pendingChanges().stream()
                  .filter(it -> it.id().equals(call.variable("change")))
                  .findAny();
          PendingChange pending =
              found.orElseThrow(() -> STALE.because("That rule change is no longer pending."));
          if (agrees) {
            agree(game, pending, speakers);
          } else {
            game.consent(pending.id(), speakers.get(0), false);
          }
        });
  }

  private static void agree(Game game, PendingChange pending, List<String> speakers) {
    speakers.stream()
        .filter(pending.awaiting()::contains)
        .forEach(person -> game.consent(pending.id(), person, true));
  }

  /** The people for whom a request speaks: at least one. */
  private static List<String> speakers(Call call, Game game, Data body) {
    List<String> people =
        peopleOf(call, game).stream()
            .filter(person -> person.equals(body.get("person").asText(person)))
            .toList();
    if (people.isEmpty() && call.caller().isHost() && !body.has("person")) {
      return List.of(HOST);
    } else if (people.isEmpty()) {
      throw FORBIDDEN.because("You can speak only for the people in your own seats.");
    }
    return people;
  }

  static List<String> peopleOf(Call call, Game game) {
    return game.summary().seats().entrySet().stream()
        .filter(seat -> !seat.getValue().isAi() && call.holds(seat.getKey()))
        .map(seat -> seat.getValue().name())
        .distinct()
        .toList();
  }
}
