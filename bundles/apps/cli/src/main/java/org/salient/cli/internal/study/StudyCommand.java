package org.salient.cli.internal.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

@Component(service = Subcommand.class, property = Subcommand.NAME + "=study")
@Command(
    description = {
      "Measures one AI against another over many seeds.",
      "For each seed the AI plays each side against the rival, and the rival plays itself."
    },
    footer = "Example: salient study barbarossa --rival greedy --seed 101 --rounds 10")
public final class StudyCommand implements Subcommand {
  private final Installation installed;

  @Parameters(paramLabel = "SCENARIO", description = "'salient scenarios' lists them.")
  private String typed = "";

  @Option(names = "--ai", paramLabel = "AI", description = "The AI to measure. Default: default.")
  private String ai = "default";

  @Option(names = "--rival", paramLabel = "AI", description = "The yardstick. Default: greedy.")
  private String rival = "greedy";

  @Option(names = "--seed", paramLabel = "N", description = "The first seed. Default: 1.")
  private long seed = 1;

  @Option(names = "--rounds", paramLabel = "N", description = "How many seeds. Default: 10.")
  private int count = 10;

  @Mixin private RuleOptions rules = new RuleOptions();

  @Activate
  public StudyCommand(@Reference Installation installed) {
    this.installed = installed;
  }

  @Override
  public int run(Terminal terminal) {
    Scenario scenario = installed.scenario(typed);
    List<String> sides = scenario.seats().stream().map(Scenario.Seat::side).distinct().toList();
    if (count < 1) {
      throw new BadInputException("--rounds must be at least 1.");
    } else if (sides.size() != 2) {
      throw new BadInputException("A study needs a scenario with seats on two sides.");
    }
    ai = installed.ai(ai);
    rival = installed.ai(rival);
    Map<String, Data> enabled = rules.enabled(scenario, List.of(), installed);
    List<Round> rounds = new ArrayList<>();
    try (Progress progress = terminal.progress("Study")) {
      for (int round = 0; round < count; round++) {
        progress.update(round / (double) count, "seed " + (seed + round));
        Setup setup = Setup.of(scenario.id(), seed + round).withRules(enabled);
        rounds.add(Round.play(installed.engine(), setup, sides, ai, rival));
      }
    }
    terminal.result(json(scenario, sides, rounds), () -> print(terminal, sides, rounds));
    return 0;
  }

  private Data json(Scenario scenario, List<String> sides, List<Round> rounds) {
    Map<String, Long> ahead = new LinkedHashMap<>();
    sides.forEach(side -> ahead.put(side, ahead(rounds, side)));
    return Data.map("scenario", scenario.id(), "ai", ai, "rival", rival)
        .with("rounds", rounds.stream().map(Round::json).toList())
        .with("ahead", ahead)
        .with("aheadOnSwap", aheadOnSwap(rounds))
        .with("aiFallbacks", fallbacks(rounds));
  }

  private void print(Terminal terminal, List<String> sides, List<Round> rounds) {
    List<String> headings = new ArrayList<>(List.of("Seed"));
    sides.forEach(side -> headings.addAll(List.of(ai + " as " + side, rival + " as " + side)));
    terminal.line("Objectives held at the end, against " + rival + ":");
    terminal.table(headings, rounds.stream().map(round -> row(round, sides)).toList());
    terminal.line("");
    String of = " of " + Phrases.count(rounds.size(), "round");
    for (String side : sides) {
      terminal.line(
          "As %s, %s holds more than %s in %s%s."
              .formatted(side, ai, rival, ahead(rounds, side), of));
    }
    terminal.line("With the sides swapped it comes out ahead in " + aheadOnSwap(rounds) + of + ".");
    terminal.line(Phrases.count(fallbacks(rounds), "AI fallback") + ".");
  }

  private static List<String> row(Round round, List<String> sides) {
    List<String> row = new ArrayList<>(List.of(String.valueOf(round.seed())));
    for (String side : sides) {
      row.add(String.valueOf(round.objectives().get(side)));
      row.add(String.valueOf(round.control().get(side)));
    }
    return row;
  }

  private static long ahead(List<Round> rounds, String side) {
    return rounds.stream().filter(round -> round.gain(side) > 0).count();
  }

  private static long aheadOnSwap(List<Round> rounds) {
    return rounds.stream().filter(Round::aheadOnSwap).count();
  }

  private static int fallbacks(List<Round> rounds) {
    return rounds.stream().mapToInt(Round::fallbacks).sum();
  }
}
