package org.salient.odds.internal;

import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.odds.Battle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The Warlords calculator. */
@Component(service = Subcommand.class, property = Subcommand.NAME + "=odds warlords")
@Command(
    description = {
      "Gives the exact odds and the official outcome of a Warlords battle.",
      "An army is a final strength (7) or a type, which gets bonuses (griffin).",
      "Also: griffin:7 (own strength), hero:6+1 (items), archer@boat, 3xarcher."
    },
    footer = {
      "Examples: salient odds warlords --attackers 2,2,8 --defenders 3,3",
      "          salient odds warlords --attackers 3xarcher,griffin,hero:6+1",
      "              --defenders 8xpikeman --fortification city"
    })
public final class WarlordsCommand implements Subcommand {
  @Option(
      names = "--attackers",
      required = true,
      paramLabel = "LIST",
      description = "Up to 8 armies, first fighter first.")
  private List<String> attackers = new ArrayList<>();

  @Option(
      names = "--defenders",
      required = true,
      paramLabel = "LIST",
      description = "Up to 32 armies, first fighter first.")
  private List<String> defenders = new ArrayList<>();

  @Option(names = "--intense", description = "Use a die of 24 sides, not 20.")
  private boolean intense;

  @Option(
      names = "--terrain",
      paramLabel = "ID",
      description = "The defenders' ground, such as woods. Default: open.")
  private String terrain = "";

  @Option(
      names = "--fortification",
      paramLabel = "ID",
      description = "Such as tower, city or large-city. Default: none.")
  private String fortification = "";

  @Option(
      names = "--attacker-order",
      paramLabel = "TYPES",
      description = "The attacking types that fight first, in order.")
  private String attackerOrder = "";

  @Option(
      names = "--defender-order",
      paramLabel = "TYPES",
      description = "The defending types that fight first, in order.")
  private String defenderOrder = "";

  @Mixin private ArmiesOption armies = new ArmiesOption();

  @Override
  public int run(Terminal terminal) {
    Battle battle =
        new Battle(
            armies.read(),
            new Battle.Setting(
                String.join(",", attackers),
                String.join(",", defenders),
                intense,
                terrain,
                fortification,
                attackerOrder,
                defenderOrder));
    terminal.result(battle.json(), () -> battle.report().text().lines().forEach(terminal::line));
    return DONE;
  }
}
