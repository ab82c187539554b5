package org.salient.cli.internal;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.host.RefusedException;

/** Picks the command by its words before picocli sees it, so that no other is ever loaded. */
final class Dispatcher {
  private static final String DEFAULT_COMMAND = "serve";
  private static final String JSON = "--json";
  private static final List<String> HELP = List.of("help", "--help", "-h", "-?");
  private static final List<String> VERSION = List.of("version", "--version", "-V");

  private final Map<String, Supplier<Subcommand>> commands;
  private final String version;
  private final Streams streams;

  Dispatcher(Map<String, Supplier<Subcommand>> commands, String version, Streams streams) {
    this.commands = commands;
    this.version = version;
    this.streams = streams;
  }

  int run(List<String> arguments) {
    try {
      return dispatch(new ArrayList<>(arguments.isEmpty() ? List.of(DEFAULT_COMMAND) : arguments));
    } catch (BadInputException | RefusedException | UncheckedIOException failure) {
      streams.terminal(false).note("salient: " + failure.getMessage());
      return Subcommand.BAD_INPUT;
    }
  }

  private int dispatch(List<String> words) {
    List<String> options = new ArrayList<>();
    if (words.get(0).equals(JSON)) {
      options.add(words.remove(0));
    }
    if (!words.isEmpty() && VERSION.contains(words.get(0))) {
      Terminal terminal = streams.terminal(options.contains(JSON) || words.contains(JSON));
      terminal.result(Data.map("version", version), () -> terminal.line("Salient " + version));
      return Subcommand.DONE;
    } else if (!words.isEmpty() && HELP.contains(words.get(0))) {
      words.remove(0);
      options.add("--help");
    }
    String name = "";
    while (!commands.containsKey(name)) {
      String prefix = name.isEmpty() ? "" : name + " ";
      List<String> choices = wordsAfter(prefix);
      if (words.isEmpty() ? options.contains("--help") : HELP.contains(words.get(0))) {
        Overview.print(prefix, commands, streams.terminal(false));
        return Subcommand.DONE;
      } else if (words.isEmpty() || words.get(0).startsWith("-")) {
        throw new BadInputException(
            "'%s' needs a command first: %s."
                .formatted(("salient " + name).strip(), String.join(", ", choices)));
      }
      name = prefix + resolve(prefix, words.remove(0), choices);
    }
    options.addAll(words);
    Subcommand command = Objects.requireNonNull(commands.get(name)).get();
    return new Invocation(name, command, streams).run(options);
  }

  private List<String> wordsAfter(String prefix) {
    return commands.keySet().stream()
        .filter(name -> name.startsWith(prefix))
        .map(name -> name.substring(prefix.length()).split(" ")[0])
        .distinct()
        .toList();
  }

  private static String resolve(String prefix, String typed, List<String> choices) {
    if (Names.nearest(typed, choices).isEmpty()) {
      throw new BadInputException(
          "Unknown command '" + prefix + typed + "'. See 'salient " + prefix + "--help'.");
    }
    return Names.resolve(prefix + "command", typed, choices);
  }
}
