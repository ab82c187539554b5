package org.salient.cli.internal.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.cli.Progress;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.cli.internal.catalog.Installation;
import org.salient.cli.internal.catalog.RuleOptions;
import org.salient.host.Scenario;
import org.salient.host.Setup;
import org.salient.model.Phrases;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=soak")
@Command(
    description = {
      "Plays many seeds, and checks the invariants after each impulse.",
      "It stops at the first game with a broken invariant, an AI fallback or a fault, and --save"
          + " keeps that game."
    },
    footer = "Example: salient soak global-war --rounds 10 --ai random --save broken.salient")
public final class SoakCommand implements Subcommand {

  private final Installation installed;

  @Parameters(paramLabel = "SCENARIO", description = "'salient scenarios' lists them.")
  private String typed = "";

  @Option(names = "--seed", paramLabel = "N", description = "The first seed. Default: 1.")
  private long seed = 1;

  @Option(names = "--rounds", paramLabel = "N", description = "How many seeds. Default: 10.")
  private int count = 10;

  @Option(names = "--timing", description = "Also tell how long each AI thinks in an impulse.")
  private boolean timing;

  @Mixin private RuleOptions rules = new RuleOptions();
  @Mixin private RunOptions options = new RunOptions();

  @Activate
  public SoakCommand(@Reference Installation installed) {
    this.installed = installed;
  }

  @Override
  public int run(Terminal terminal) {
    Scenario scenario = installed.scenario(typed);
    options.check();
    if (count < 1) {
      throw new BadInputException("--rounds must be at least 1.");
    }
    Map<String, Data> enabled = rules.enabled(scenario, List.of(), installed);
    List<Data> games = new ArrayList<>();
    Optional<ThinkingTimes> times =
        timing ? Optional.of(ThinkingTimes.ofThisProcess()) : Optional.empty();
    boolean sound = true;
    for (int round = 0; round < count && sound; round++) {
      Setup setup =
          Setup.of(scenario.id(), seed + round)
              .withRules(enabled)
              .withPack(rules.pack())
              .withSeats(options.seats(scenario, installed));
      Soak soak;
      try (Progress progress = terminal.progress("seed " + setup.seed())) {
        soak = Soak.play(installed.engine(), setup, options, progress, times);
      }
      soak.print(terminal);
      games.add(soak.json());
      sound = soak.faults().isEmpty();
    }
    times.ifPresent(it -> it.print(terminal));
    String summary = sound ? "No fault in " + Phrases.count(count, "game") + "." : "FAILED.";
    terminal.result(
        Data.map("scenario", scenario.id(), "passed", sound, "games", games),
        () -> terminal.line(summary));
    return sound ? DONE : CHECK_FAILED;
  }
}
