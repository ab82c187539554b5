package org.salient.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.felix.service.command.Descriptor;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Terminal;
import org.salient.host.Controller;
import org.salient.host.Game;
import org.salient.host.PendingChange;
import org.salient.host.RefusedException;
import org.salient.host.RuleChange;
import org.salient.host.Setup;
import org.salient.host.Summary;
import org.salient.modules.Inventory;
import org.salient.server.Lobby;

/** Gogo calls these methods by their names. A game is given by its id or its name. */
@Component(
    service = ConsoleCommands.class,
    property = {
      "osgi.command.scope=salient",
      "osgi.command.function=games",
      "osgi.command.function=game",
      "osgi.command.function=newgame",
      "osgi.command.function=rules",
      "osgi.command.function=enable",
      "osgi.command.function=disable",
      "osgi.command.function=modules",
      "osgi.command.function=hooks"
    })
public final class ConsoleCommands {
  private static final String HOST = "The host";
  private static final String GAME = "the game's id or name";

  private final ServerLink server;
  private final Inventory inventory;

  @Activate
  public ConsoleCommands(@Reference ServerLink server, @Reference Inventory inventory) {
    this.server = server;
    this.inventory = inventory;
  }

  @Descriptor("List the server's games")
  public void games() {
    List<String> keys = List.of("id", "name", "scenario", "date");
    List<List<String>> rows =
        lobby().listings().stream()
            .map(game -> keys.stream().map(key -> game.get(key).asText("")).toList())
            .toList();
    print(out -> out.table(List.of("Id", "Name", "Scenario", "Date"), rows));
  }

  @Descriptor("Show where a game stands and what it waits for")
  public void game(@Descriptor(GAME) String name) {
    inGame(
        name,
        (game, out) -> {
          Summary now = game.summary();
          out.line("Turn %s, at %s. %s".formatted(now.turn(), now.step(), game.status().message()));
          out.line("%s entries, state %s".formatted(now.entries(), now.stateHash()));
          now.seats().forEach((seat, who) -> out.line("  " + seat + ": " + who.name()));
          game.pending().forEach(it -> out.line(it.decision() + " (" + it.module() + ")"));
        });
  }

  @Descriptor("Start a game in which the host has one seat or side, and AIs the rest")
  public void newgame(
      @Descriptor("the scenario") String scenario,
      @Descriptor("the host's seat or side") String seat,
      @Descriptor("the game's name") String name) {
    Setup setup =
        Setup.of(scenario, System.currentTimeMillis() % Integer.MAX_VALUE)
            .withSeats(Map.of(seat, Controller.person(HOST)));
    print(out -> out.line("Started " + lobby().start(setup, name) + "."));
  }

  @Descriptor("List a game's optional rules, and the changes that wait")
  public void rules(@Descriptor(GAME) String name) {
    inGame(name, ConsoleCommands::printRules);
  }

  @Descriptor("Ask for a rule to be switched on or upgraded in a game")
  public void enable(@Descriptor(GAME) String name, @Descriptor("the rule's id") String rule) {
    change(name, RuleChange.on(rule));
  }

  @Descriptor("Ask for a rule to be switched off in a game")
  public void disable(@Descriptor(GAME) String name, @Descriptor("the rule's id") String rule) {
    change(name, RuleChange.off(rule));
  }

  @Descriptor("List every build of every module, and what is wrong with any")
  public void modules() {
    List<List<String>> rows =
        inventory.entries().stream()
            .map(it -> List.of(it.id(), it.version(), it.state().id(), it.source(), it.note()))
            .toList();
    print(out -> out.table(List.of("Module", "Version", "State", "From", "Note"), rows));
  }

  @Descriptor("List what each module of a game hooks into")
  public void hooks(@Descriptor(GAME) String name) {
    inGame(
        name,
        (game, out) ->
            out.table(
                List.of("Module", "Hook", "Target"),
                game.hooks().stream()
                    .map(it -> List.of(it.module(), it.kind(), it.target()))
                    .toList()));
  }

  /** The console speaks for the host alone: other people consent in their browsers. */
  private void change(String name, RuleChange change) {
    inGame(
        name,
        (game, out) -> {
          game.requestChange(change, HOST);
          printRules(game, out);
        });
  }

  private static void printRules(Game game, Terminal out) {
    game.rules().forEach(rule -> out.line("on: " + rule.pin() + " " + rule.settings()));
    for (PendingChange it : game.pendingChanges()) {
      String consent =
          it.awaiting().stream()
              .map(who -> ", if " + who + " agrees")
              .collect(Collectors.joining());
      String way = it.change().on() ? "on" : "off";
      out.line("%s goes %s %s%s".formatted(it.pin(), way, it.when(), consent));
    }
    if (game.rules().isEmpty() && game.pendingChanges().isEmpty()) {
      out.line("No optional rule is on.");
    }
  }

  private void inGame(String name, BiConsumer<Game, Terminal> action) {
    print(
        out ->
            lobby()
                .read(
                    find(name),
                    game -> {
                      action.accept(game, out);
                      return true;
                    }));
  }

  private String find(String typed) {
    List<Data> games = lobby().listings();
    List<String> ids =
        games.stream()
            .filter(
                it ->
                    it.get("id").asText().equals(typed)
                        || Names.fold(it.get("name").asText()).equals(Names.fold(typed)))
            .map(it -> it.get("id").asText())
            .toList();
    if (ids.isEmpty()) {
      throw BadInputException.unknown(
          "game", typed, games.stream().map(it -> it.get("name").asText()).toList());
    } else if (ids.size() > 1) {
      throw new BadInputException("Several games have that name. Give one of " + ids + ".");
    }
    return ids.get(0);
  }

  private Lobby lobby() {
    return server.ready().join();
  }

  /** Gogo gives each command a standard output of its own, so that it can be piped. */
  private static void print(Consumer<Terminal> command) {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    Terminal terminal = new Terminal(out, out, false, false);
    try {
      command.accept(terminal);
    } catch (BadInputException | RefusedException failure) {
      terminal.line(String.valueOf(failure.getMessage()));
    }
  }
}
