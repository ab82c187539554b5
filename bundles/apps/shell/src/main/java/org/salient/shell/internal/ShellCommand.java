package org.salient.shell.internal;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToIntFunction;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=shell")
@Command(description = "Starts the server with a console, for looking inside it.")
public final class ShellCommand implements Subcommand {
  private static final String GREETING =
      """
      Games: games, game, newgame, rules, enable, disable. Modules: modules, hooks. Bundles: lb.
      'help COMMAND' explains one. Ctrl-D stops the server.
      """;

  private final CommandProcessor gogo;
  private final ToIntFunction<String[]> commandLine;
  private final ServerLink server;

  @Option(names = "--port", paramLabel = "N", description = "The server's port, as for 'serve'.")
  private int port = 1939;

  @Activate
  public ShellCommand(
      @Reference CommandProcessor gogo,
      @Reference(target = "(salient.application=cli)") ToIntFunction<String[]> commandLine,
      @Reference ServerLink server) {
    this.gogo = gogo;
    this.commandLine = commandLine;
    this.server = server;
  }

  @Override
  public int run(Terminal terminal) {
    String[] serve = {"serve", "--no-browser", "--port", Integer.toString(port)};
    CompletableFuture<Integer> status =
        CompletableFuture.supplyAsync(
            () -> commandLine.applyAsInt(serve), task -> new Thread(task, "salient-serve").start());
    CompletableFuture.anyOf(status, server.ready()).join();
    if (status.isDone()) {
      return status.join();
    }
    GREETING.lines().forEach(terminal::note);
    // Gogo has pointed System.out at the session, so the session needs the real streams.
    try (CommandSession session =
        gogo.createSession(
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err))) {
      session.execute("gosh --login --noshutdown");
    } catch (Exception failure) {
      throw new IllegalStateException("The console failed", failure);
    }
    return DONE;
  }
}
