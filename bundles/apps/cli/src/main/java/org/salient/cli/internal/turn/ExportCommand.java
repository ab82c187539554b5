package org.salient.cli.internal.turn;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.cli.internal.catalog.Installation;
import org.salient.host.Game;
import org.salient.mail.Letter;
import org.salient.mail.Mailbox;
import org.salient.storage.GameFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=turn export")
@Command(
    description = {
      "Ends your move, and writes the turn file for your opponent.",
      "Until the reply comes, it writes the same file again. For a game that this data folder holds as the referee, it writes a signed record of the public moves."
    },
    footer = "Example: salient turn export barbarossa --out outbox/")
public final class ExportCommand implements Subcommand {
  private final Installation installed;
  private final MailGames games;

  @Parameters(
      paramLabel = "GAME",
      arity = "0..1",
      description = "Its id or title, if you have several.")
  private @Nullable String typed;

  @Option(names = "--whole", description = "As the referee, go back to the start of the game.")
  private boolean whole;

  @Mixin private Outbox outbox = new Outbox();

  @Activate
  public ExportCommand(@Reference Installation installed, @Reference MailGames games) {
    this.installed = installed;
    this.games = games;
  }

  @Override
  public int run(Terminal terminal) {
    outbox.check();
    String id = games.find(Optional.ofNullable(typed));
    Optional<Mailbox> box = games.post().mailbox(games.folder(id));
    Path file =
        outbox.write(games.with(id, folder -> box.isPresent() ? send(folder) : certify(folder)));
    terminal.result(
        Data.map("game", id, "file", file.toString()),
        () -> {
          terminal.line(
              "Send " + file + " to " + box.map(Mailbox::opponent).orElse("the players") + ".");
          box.ifPresent(unused -> terminal.line(Outbox.WARNING));
        });
    return DONE;
  }

  private Letter send(GameFolder folder) {
    outbox.playIfAsked(games.post(), folder);
    return games.post().send(folder);
  }

  private Letter certify(GameFolder folder) {
    try (Game game = installed.engine().open(folder)) {
      return games
          .post()
          .certify(folder, game, "the referee", game.summary().scenario().title(), whole);
    }
  }
}
