package org.salient.cli.internal.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.cli.internal.catalog.Installation;
import org.salient.cli.internal.catalog.RuleOptions;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.RuleChange;
import org.salient.host.Scenario;
import org.salient.host.Setup;
import org.salient.storage.CompactRecord;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=play")
@Command(
    description = {
      "Plays a scenario, AI against AI.",
      "Only the rules named are on. The same arguments give the same game."
    },
    footer = "Example: salient play barbarossa --seed 7 --ai allies=greedy --save east.salient")
public final class PlayCommand implements Subcommand {
  private final Installation installed;

  @Parameters(paramLabel = "SCENARIO", description = "'salient scenarios' lists them.")
  private String typed = "";

  @Option(names = "--seed", paramLabel = "N", description = "Fixes dice and AIs. Default: 1.")
  private long seed = 1;

  @Option(
      names = "--toggle",
      paramLabel = "TURN:+ID|TURN:-ID",
      description = "Switch a rule on or off in a turn, given as a number from 1 or as a date.")
  private List<String> toggles = new ArrayList<>();

  @Mixin private RuleOptions rules = new RuleOptions();
  @Mixin private RunOptions options = new RunOptions();

  @Activate
  public PlayCommand(@Reference Installation installed) {
    this.installed = installed;
  }

  @Override
  public int run(Terminal terminal) {
    options.check();
    GameRecord record = new CompactRecord();
    try (Game game = installed.engine().start(setup(installed.scenario(typed)), record)) {
      return new Run(game, record, installed, options, terminal).play();
    }
  }

  private Setup setup(Scenario scenario) {
    Map<String, Data> settings = rules.settings(installed);
    List<RuleChange> schedule =
        toggles.stream()
            .map(toggle -> Toggle.parse(toggle, scenario, installed))
            .map(it -> it.on() ? it.with(settings.getOrDefault(it.module(), Data.EMPTY_MAP)) : it)
            .sorted(Comparator.comparingInt(RuleChange::turn))
            .toList();
    List<String> later = schedule.stream().filter(RuleChange::on).map(RuleChange::module).toList();
    Map<String, Data> enabled = rules.enabled(scenario, later, installed);
    Set<String> on = new HashSet<>(enabled.keySet());
    on.addAll(scenario.requires());
    on.addAll(rules.pack().ids());
    for (RuleChange change : schedule) {
      if (!(change.on() ? on.add(change.module()) : on.remove(change.module()))) {
        throw new BadInputException(
            "--toggle: '%s' is %s already in turn %s."
                .formatted(change.module(), change.on() ? "on" : "off", change.turn()));
      }
    }
    return Setup.of(scenario.id(), seed)
        .withRules(enabled)
        .withPack(rules.pack())
        .withSeats(options.seats(scenario, installed))
        .withSchedule(schedule);
  }
}
