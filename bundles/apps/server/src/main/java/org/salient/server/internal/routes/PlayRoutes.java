package org.salient.server.internal.routes;

import static org.salient.server.internal.http.Problem.Code.BAD_REQUEST;
import static org.salient.server.internal.http.Problem.Code.FORBIDDEN;
import static org.salient.server.internal.http.Problem.Code.STALE;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Refusal;
import org.salient.host.Controller;
import org.salient.host.Game;
import org.salient.host.Pending;
import org.salient.host.RefusedException;
import org.salient.host.Suggestion;
import org.salient.host.Viewer;
import org.salient.orders.Handover;
import org.salient.server.internal.games.OpenGame;
import org.salient.server.internal.games.Pace;
import org.salient.server.internal.games.Receipts.Receipt;
import org.salient.server.internal.games.Terms;
import org.salient.server.internal.http.Response;
import org.salient.server.internal.json.DecisionJson;
import org.salient.server.internal.json.TableJson;

/** Giving orders, and handing them to AIs. */
final class PlayRoutes {
  private static final String DECISION = "POST /games/{game}/decisions/{decision}";

  private PlayRoutes() {}

  static void addTo(Router router) {
    router.anyone(DECISION + "/targets", PlayRoutes::targets);
    router.anyone(DECISION + "/check", PlayRoutes::check);
    router.anyone(DECISION + "/answer", PlayRoutes::answer);
    router.anyone(DECISION + "/suggest", 10, PlayRoutes::suggest);
    router.anyone(DECISION + "/delegate", PlayRoutes::delegate);
    router.anyone("DELETE /games/{game}/seats/{seat}/delegation", PlayRoutes::endDelegation);
    router.anyone("POST /games/{game}/seats/{seat}/undo", PlayRoutes::undo);
    router.anyone("PUT /games/{game}/seats/{seat}/controller", 50, PlayRoutes::assign);
    router.anyone("POST /games/{game}/seats/{seat}/undo-consent", PlayRoutes::consentToUndo);
    router.host("PATCH /games/{game}/terms", PlayRoutes::terms);
    router.host("PUT /games/{game}/pace", PlayRoutes::pace);
    router.host("POST /games/{game}/step", PlayRoutes::step);
  }

  private static Response targets(Call call) {
    List<String> units = call.body("units").get("units").asTexts().stream().distinct().toList();
    return Response.ok(call.game().read(open -> targets(call, open.game(), units)));
  }

  private static Data targets(Call call, Game game, List<String> units) {
    Pending pending = pending(call, game);
    if (!(pending.decision().form() instanceof Form.Assign form)) {
      throw BAD_REQUEST.because("This decision is not about units and targets.");
    }
    List<String> choices = form.options().stream().map(Option::id).toList();
    if (units.isEmpty() || units.size() > form.maxUnits()) {
      return Data.EMPTY_LIST;
    } else if (!choices.containsAll(units)) {
      // The rule's own objection says best why a unit is not among the choices.
      throw new RefusedException(
          game.check(pending.id(), Answer.assign(units, ""))
              .orElseGet(() -> new Refusal(pending.module(), "Those units have no such order.")));
    }
    return asSeen(game, pending, state -> DecisionJson.options(form.targets(state, units)));
  }

  private static Response check(Call call) {
    Answer answer = answerIn(call);
    return Response.ok(call.game().read(open -> check(call, open.game(), answer)));
  }

  private static Data check(Call call, Game game, Answer answer) {
    Pending pending = pending(call, game);
    return game.check(pending.id(), answer)
        .map(refusal -> Data.map("legal", false, "refusal", DecisionJson.refusal(refusal)))
        .orElseGet(() -> Data.map("legal", true, "preview", preview(game, pending, answer)));
  }

  private static Response answer(Call call) {
    Answer answer = answerIn(call);
    return call.game()
        .read(
            open ->
                open.receipts()
                    .find(call::holds, call.variable("decision"), answer)
                    .map(it -> Response.ok(Data.map("position", it.position(), "repeated", true)))
                    .orElseGet(() -> call.change(same -> answer(call, same, answer))));
  }

  private static void answer(Call call, OpenGame open, Answer answer) {
    Pending pending = pending(call, open.game());
    open.game().answer(pending.id(), answer);
    open.receipts()
        .add(new Receipt(pending.id(), pending.decision().seat(), answer, open.position()));
  }

  private static Response suggest(Call call) {
    String ai = aiIn(call.body("ai"));
    return Response.ok(call.game().read(open -> suggest(call, open.game(), ai)));
  }

  private static Data suggest(Call call, Game game, String ai) {
    Pending pending = pending(call, game);
    Suggestion suggestion = game.suggest(pending.id(), ai);
    return Data.map(
        "answer", suggestion.answer().data(),
        "reason", suggestion.reason(),
        "preview", preview(game, pending, suggestion.answer()));
  }

  private static Response delegate(Call call) {
    Data body = call.body("ai", "step");
    return call.change(
        open -> {
          Pending pending = pending(call, open.game());
          if (body.has("step")) {
            Handover handover = Handover.of(open.game(), aiIn(body), body.get("step").asText());
            open.deputies().handOver(pending, handover);
          } else {
            open.game().delegate(pending.id(), aiIn(body));
            open.folder().sync();
          }
        });
  }

  private static Response endDelegation(Call call) {
    return call.change(open -> open.deputies().takeBack(call.seat(open.game())));
  }

  private static Response undo(Call call) {
    Data position = call.body("position").get("position");
    return call.change(
        open -> {
          String seat = call.seat(open.game());
          requirePerson(open.game(), seat);
          if (position.asInt(open.position()) != open.position()) {
            throw STALE.because("The game has moved on, so nothing was undone.");
          }
          open.takebacks().ask(seat, call::holds);
        });
  }

  private static Response consentToUndo(Call call) {
    Data agrees = call.body("agrees").get("agrees");
    return call.change(
        open -> open.takebacks().consent(call.seat(open.game()), agrees.asBoolean(), call::holds));
  }

  private static Response terms(Call call) {
    Data changed = call.body("clock", "undo", "fixedSeats");
    return call.change(
        open -> {
          Terms terms = call.game().changeTerms(changed);
          open.chat().notice("The host has set the terms. " + terms.describe());
        });
  }

  private static Response assign(Call call) {
    Controller controller = LobbyRoutes.controller(call.body("person", "ai"));
    call.game().postbox().refuse("seats do not change hands");
    return call.change(
        open -> {
          String seat = call.seat(open.game());
          if (call.game().terms().fixedSeats()) {
            throw new RefusedException(
                "The seats of this game are fixed. Only the host can free them.");
          }
          // A person consents by name, so taking another's name would take their vote.
          if (!controller.isAi()
              && open.game().summary().seats().containsValue(controller)
              && !RuleRoutes.peopleOf(call, open.game()).contains(controller.name())) {
            throw FORBIDDEN.because("Another player has that name.");
          }
          open.game().assign(seat, controller);
          open.deputies().takeBack(seat);
        });
  }

  private static Response pace(Call call) {
    return Call.receipt(call.game().setPace(Pace.of(call.body("paused", "delay"))));
  }

  private static Response step(Call call) {
    return call.change(open -> open.game().step());
  }

  /** The decision in the path, which must be waiting for a person in one of the caller's seats. */
  private static Pending pending(Call call, Game game) {
    Optional<Pending> found =
        game.pending().stream().filter(it -> it.id().equals(call.variable("decision"))).findAny();
    Pending pending =
        found.orElseThrow(() -> STALE.because("The game has moved on: that question is closed."));
    call.require(pending.decision().seat());
    requirePerson(game, pending.decision().seat());
    return pending;
  }

  private static void requirePerson(Game game, String seat) {
    if (!TableJson.people(game.summary()).contains(seat)) {
      throw new RefusedException("An AI plays that seat. Take the seat over first.");
    }
  }

  private static Data preview(Game game, Pending pending, Answer answer) {
    return asSeen(game, pending, state -> DecisionJson.preview(pending.decision(), state, answer));
  }

  private static Data asSeen(Game game, Pending pending, Function<State, Data> reader) {
    return game.read(Viewer.seat(pending.decision().seat()), reader);
  }

  private static Answer answerIn(Call call) {
    Data answer = call.body("answer").get("answer");
    if (answer.isNull()) {
      throw BAD_REQUEST.because("The request has no 'answer'.");
    }
    return Answer.of(answer);
  }

  private static String aiIn(Data body) {
    return body.get("ai").asText(Controller.DEFAULT_AI.name());
  }
}
