package org.salient.cli.internal.inspect;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Report;
import org.salient.cli.Terminal;
import org.salient.host.Game;
import org.salient.host.Viewer;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.economy.Item;
import org.salient.model.economy.Pin;
import org.salient.model.economy.Production;

/** Each power's production plan, from the same document as the planning screen. */
@Component
public final class ProductionReport implements Report {
  @Override
  public String name() {
    return "production";
  }

  @Override
  public void write(Game game, Filter filter, Terminal terminal) {
    if (game.sequence().isEmpty()) {
      throw new BadInputException(
          "Production depends on all the game's rules. " + game.status().message());
    }
    List<Data> plans = game.read(Viewer.HOST, state -> plans(state, filter));
    terminal.result(Data.of(plans), () -> plans.forEach(plan -> print(plan, filter, terminal)));
  }

  private static List<Data> plans(State state, Filter filter) {
    List<Power> inPlay = Powers.of(state).inPlay();
    List<Power> powers = filter.power().map(id -> List.of(Powers.of(state).get(id))).orElse(inPlay);
    List<Data> plans =
        powers.stream()
            .map(power -> Production.of(state).plan(power).data().with("name", power.name()))
            .toList();
    return filter
        .type()
        .map(typed -> plans.stream().map(it -> narrow(it, typed)).toList())
        .orElse(plans);
  }

  /** Keeps one statistic and the rows behind it, as a click on the screen does. */
  private static Data narrow(Data plan, String typed) {
    List<Data> lines = plan.get("statistics").asList();
    List<String> ids = lines.stream().map(line -> line.get("id").asText()).toList();
    Data line = lines.get(ids.indexOf(Names.resolve("statistic", typed, ids)));
    List<Data> wanted = line.get("items").asList();
    return plan.with("statistics", List.of(line))
        .with(
            "items",
            plan.get("items").asList().stream()
                .filter(it -> wanted.contains(it.get("id")))
                .toList());
  }

  private static void print(Data plan, Filter filter, Terminal terminal) {
    terminal.line(
        "%s: %s at a multiple of %s; %s to spend."
            .formatted(
                plan.get("name").asText(),
                Phrases.count(plan.get("productionPoints").asInt(), "production point"),
                BigDecimal.valueOf(plan.get("multiple").asInt(), 2)
                    .stripTrailingZeros()
                    .toPlainString(),
                Phrases.count(plan.get("buildPoints").asInt(), "build point")));
    terminal.line("");
    terminal.table(
        List.of("Statistic", "Value"),
        plan.get("statistics").asList().stream()
            .map(line -> List.of(line.get("label").asText(), line.get("value").toString()))
            .toList());
    terminal.line("");
    terminal.table(
        List.of("Item", "Status", "Notes"),
        plan.get("items").asList().stream()
            .filter(item -> filter.type().isPresent() || isListed(item))
            .map(
                item ->
                    List.of(item.get("name").asText(), item.get("status").asText(""), notes(item)))
            .toList());
    terminal.line("");
    if (filter.type().isEmpty() && plan.get("seaAreas").size() > 0) {
      terminal.table(List.of("Sea area", "Convoys of", "Points", "Used"), convoys(plan));
      terminal.line("");
    }
  }

  /** Convoys are summed by area, and a working factory shows as its resource's destination. */
  private static boolean isListed(Data item) {
    List<String> tags = item.get("tags").asTexts();
    return !tags.contains(Item.CONVOY) && !tags.containsAll(List.of(Item.FACTORY, Item.USED));
  }

  private static String notes(Data item) {
    List<String> notes = new ArrayList<>();
    if (item.get("amount").asInt() != 1) {
      notes.add("%+d.".formatted(item.get("amount").asInt()));
    }
    if (item.has("seaAreas")) {
      notes.add("Via " + String.join(", ", item.get("seaAreas").asTexts()) + ".");
    }
    for (String scope : List.of(Pin.DEFAULT, Pin.OVERRIDE)) {
      if (item.has(scope)) {
        notes.add("Pinned as " + scope + ": " + item.get(scope).get("text").asText() + ".");
      }
    }
    Stream.of("broken", "reason").filter(item::has).forEach(it -> notes.add(item.get(it).asText()));
    return String.join(" ", notes);
  }

  private static List<List<String>> convoys(Data plan) {
    List<List<String>> rows = new ArrayList<>();
    for (Data area : plan.get("seaAreas").asList()) {
      for (Data own : area.get("convoys").asList()) {
        rows.add(
            List.of(
                area.get("name").asText(),
                own.get("power").asText(),
                own.get("points").toString(),
                own.get("used").toString()));
      }
    }
    return rows;
  }
}
