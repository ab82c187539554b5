package org.salient.economy.internal;

import java.util.List;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.Step;
import org.salient.economy.internal.build.Budget;
import org.salient.economy.internal.plan.Agreements;
import org.salient.economy.internal.plan.Industry;
import org.salient.economy.internal.plan.Multiples;
import org.salient.economy.internal.plan.Pins;
import org.salient.model.Board;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Steps;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Plan;
import org.salient.model.economy.Production;
import org.salient.model.map.HexGrid;

/** The step in which the plans are carried out. */
final class Settlement {
  private Settlement() {}

  static void register(Registrar registrar) {
    registrar.append(
        Steps.PRODUCTION,
        Step.leaf("produce", "Output", Settlement::run)
            .help(
                "Each factory that gets a resource makes a production point. Those points, times"
                    + " your production multiple, are your build points."));
  }

  private static void run(Play play) {
    // All are read first, since what one power saves would change another's plan.
    List<Plan> plans = Powers.of(play).inPlay().stream().map(Production.of(play)::plan).toList();
    plans.forEach(plan -> settle(play, plan));
    Pins.dropOverrides(play);
    for (String table : List.of(Industry.CONSUMED, Industry.BOMBED, Agreements.PROMISES)) {
      play.table(table).keySet().forEach(key -> play.set(table, key, null));
    }
  }

  private static void settle(Play play, Plan plan) {
    Power power = plan.power();
    HexGrid grid = Board.of(play).map().grid();
    for (Item item : plan.tagged(Item.BROKEN)) {
      String text =
          "%s: %s %s."
              .formatted(item.name(), item.get("broken").asText(), item.get("status").asText());
      play.emit(
          Event.of("pin-broken", text)
              .with("power", power.id())
              .with("hex", grid.name(item.hex())));
    }
    Budget.grant(play, power, plan.buildPoints());
    play.emit(
        Event.of(Economy.PRODUCED, summary(plan))
            .with("power", power.id())
            .with("productionPoints", plan.productionPoints())
            .with("buildPoints", plan.buildPoints()));
    play.emit(
        Event.signal(Economy.SETTLED)
            .with("power", power.id())
            .with("items", plan.items().stream().map(item -> item.data(grid)).toList()));
  }

  private static String summary(Plan plan) {
    int idle = plan.tagged(Item.FACTORY, Item.IDLE).size();
    return "%s makes %s at a multiple of %s, and has %s to spend.%s"
        .formatted(
            plan.power().name(),
            Phrases.count(plan.productionPoints(), "production point"),
            Multiples.text(plan.multiple()),
            Phrases.count(plan.buildPoints(), "build point"),
            idle == 0
                ? ""
                : idle == 1 ? " 1 factory is idle." : " " + idle + " factories are idle.");
  }
}
