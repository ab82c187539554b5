package org.salient.economy.internal;

import java.util.List;
import java.util.Optional;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.economy.internal.plan.PinRules;
import org.salient.economy.internal.plan.Pins;
import org.salient.model.Board;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Steps;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Plan;
import org.salient.model.economy.Production;
import org.salient.model.map.HexGrid;

/** The step in which each power may overrule the router. */
final class Planning {
  private Planning() {}

  static void register(Registrar registrar) {
    registrar.append(
        Steps.PRODUCTION,
        Step.leaf("plan", "Production plan", Planning::run)
            .help(
                "Your resources are routed for you, to get the most from your factories. To overrule"
                    + " that, pin a resource: for this turn only, or as a default that lasts."));
    registrar.advise(Economy.PLAN, (state, decision) -> Optional.of(Answer.DONE));
  }

  private static void run(Play play) {
    Orders.untilDone(
        play,
        Powers.of(play).inPlay(),
        power -> Optional.of(decision(play, power)),
        (power, answer) -> Pins.set(play, power, answer));
  }

  private static Decision decision(State state, Power power) {
    HexGrid grid = Board.of(state).map().grid();
    List<Option> resources =
        new PinRules(state, power)
            .resources().stream()
                .map(item -> Option.of(item.id(), item.name()).with("hex", grid.name(item.hex())))
                .toList();
    Form form =
        Form.assign(resources, (now, ids) -> new PinRules(now, power).targets(ids))
            .judgedBy((now, answer) -> new PinRules(now, power).objection(answer));
    String prompt =
        "The %s resources are routed. Choose Done to produce, or pin any that should go elsewhere.";
    return Decision.of(
            Economy.PLAN, Powers.of(state).seat(power), prompt.formatted(power.adjective()), form)
        .previewedBy((now, answer) -> preview(now, power, answer));
  }

  private static Preview preview(State state, Power power, Answer answer) {
    Plan before = Production.of(state).plan(power);
    Plan after = answer.isDone() ? before : Production.of(state).planAfter(power, answer);
    int change = after.buildPoints() - before.buildPoints();
    String title = Phrases.count(after.buildPoints(), "build point");
    Preview preview =
        Preview.of(
            change == 0
                ? title
                : title + ", " + Math.abs(change) + (change > 0 ? " more" : " fewer"));
    for (Item item : after.items()) {
      if (!answer.isDone() && answer.units().contains(item.id())) {
        String why = item.get("broken").asText(item.get("reason").asText(""));
        preview =
            preview.line(
                item.name(), (item.get("status").asText() + ". " + why).strip(), "economy");
      }
    }
    return preview;
  }
}
