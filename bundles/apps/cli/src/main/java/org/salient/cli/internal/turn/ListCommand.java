package org.salient.cli.internal.turn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.mail.Mailbox;
import picocli.CommandLine.Command;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=turn list")
@Command(description = "Lists your games by e-mail, and whose move it is.")
public final class ListCommand implements Subcommand {
  private final MailGames games;

  @Activate
  public ListCommand(@Reference MailGames games) {
    this.games = games;
  }

  @Override
  public int run(Terminal terminal) {
    Map<String, Mailbox> all = games.all();
    List<Data> documents = new ArrayList<>();
    List<List<String>> rows = new ArrayList<>();
    all.forEach(
        (id, box) -> {
          documents.add(Data.map("game", id).merge(box.toData()));
          rows.add(
              List.of(
                  id,
                  box.title(),
                  mover(box),
                  String.valueOf(box.files()),
                  box.ownKey(),
                  box.otherKey()));
        });
    terminal.result(
        Data.of(documents),
        () -> {
          if (rows.isEmpty()) {
            terminal.line("There is no game by e-mail here. See 'salient turn start --help'.");
          } else {
            terminal.table(
                List.of("Game", "Title", "Move", "Files", "Your key", "Their key"), rows);
          }
        });
    return DONE;
  }

  private static String mover(Mailbox box) {
    return switch (box.turn()) {
      case MINE -> "yours";
      case THEIRS -> box.opponent();
      case REFEREE -> "at the referee";
    };
  }
}
