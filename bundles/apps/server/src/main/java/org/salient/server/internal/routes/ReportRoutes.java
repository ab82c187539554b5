package org.salient.server.internal.routes;

import static org.salient.server.internal.http.Problem.Code.NOT_FOUND;

import java.util.function.BiFunction;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.economy.Production;
import org.salient.model.politics.WorldAffairs;
import org.salient.server.internal.http.Response;
import org.salient.server.internal.json.Displays;

/** Production and politics, which cost too much to send with every change of the view. */
final class ReportRoutes {
  private ReportRoutes() {}

  static void addTo(Router router) {
    router.anyone(
        "GET /games/{game}/powers/{power}/plan",
        call -> economy(call, (production, power) -> production.plan(power).data()));
    router.anyone(
        "GET /games/{game}/powers/{power}/builds", call -> economy(call, Production::builds));
    router.anyone(
        "GET /games/{game}/politics",
        call -> Response.ok(ViewRoutes.<Data>look(call, (open, state) -> WorldAffairs.of(state))));
  }

  private static Response economy(Call call, BiFunction<Production, Power, Data> report) {
    Data body =
        ViewRoutes.look(
            call,
            (open, state) -> {
              Power power =
                  Powers.of(state)
                      .find(call.variable("power"))
                      .filter(Powers.of(state).inPlay()::contains)
                      .orElseThrow(() -> NOT_FOUND.because("No such power is in play."));
              return new Displays(state)
                  .production()
                  .map(production -> report.apply(production, power))
                  .orElseThrow(() -> NOT_FOUND.because("This game has no production."));
            });
    return Response.ok(body);
  }
}
