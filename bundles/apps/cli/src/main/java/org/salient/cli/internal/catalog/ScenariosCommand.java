package org.salient.cli.internal.catalog;

import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.host.Engine;
import org.salient.host.Scenario;
import org.salient.model.Calendar;
import org.salient.model.Phrases;
import picocli.CommandLine.Command;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=scenarios")
@Command(description = "Lists the scenarios that are installed.")
public final class ScenariosCommand implements Subcommand {
  private final Engine engine;

  @Activate
  public ScenariosCommand(@Reference Engine engine) {
    this.engine = engine;
  }

  @Override
  public int run(Terminal terminal) {
    List<String> faults = new ArrayList<>(engine.faultyScenarios());
    List<Data> scenarios = new ArrayList<>();
    for (Scenario scenario : engine.scenarios()) {
      try {
        scenarios.add(json(scenario));
      } catch (BadInputException noCalendar) {
        faults.add(noCalendar.getMessage());
      }
    }
    terminal.result(Data.of(scenarios), () -> scenarios.forEach(it -> print(it, terminal)));
    faults.forEach(fault -> terminal.note("Left out: " + fault));
    return DONE;
  }

  private static Data json(Scenario scenario) {
    Calendar calendar = Calendar.read(scenario.document());
    List<Data> seats =
        scenario.seats().stream()
            .map(seat -> Data.map("id", seat.id(), "title", seat.title(), "side", seat.side()))
            .toList();
    return Data.map("id", scenario.id(), "title", scenario.title())
        .with("start", calendar.date(1))
        .with("turns", calendar.turns())
        .with("seats", seats)
        .with("requires", scenario.requires())
        .with("module", scenario.module())
        .with("description", scenario.description());
  }

  private static void print(Data scenario, Terminal terminal) {
    Calendar calendar = Calendar.read(scenario);
    List<String> seats =
        scenario.get("seats").asList().stream()
            .map(seat -> seat.get("id").asText() + " (" + seat.get("side").asText() + ")")
            .toList();
    terminal.line(scenario.get("id").asText() + ": " + scenario.get("title").asText());
    terminal.paragraph(
        "  ",
        "%s from %s. Seats: %s."
            .formatted(
                Phrases.count(calendar.turns(), "turn"),
                calendar.label(1),
                String.join(", ", seats)));
    terminal.paragraph("  Needs: ", String.join(", ", scenario.get("requires").asTexts()));
    terminal.paragraph("  ", scenario.get("description").asText());
    terminal.line("");
  }
}
