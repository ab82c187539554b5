package org.salient.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.storage.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

class DispatcherTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final List<String> activated = new ArrayList<>();

  @Command(description = "Repeats a word.")
  static final class Echo implements Subcommand {
    @Parameters(arity = "0..1")
    String word = "";

    @Option(names = "--status")
    int status;

    @Override
    public int run(Terminal terminal) {
      terminal.result(Data.map("word", word), () -> terminal.line(word));
      return status;
    }
  }

  private int run(String... arguments) {
    Map<String, Supplier<Subcommand>> commands = new TreeMap<>();
    for (String name : List.of("serve", "echo", "map show", "map path")) {
      commands.put(
          name,
          () -> {
            activated.add(name);
            return new Echo();
          });
    }
    Streams streams = new Streams(new PrintWriter(out), new PrintWriter(err), false);
    return new Dispatcher(commands, "1.2.3", streams).run(List.of(arguments));
  }

  @Test
  void onlyTheTypedCommandIsActivated() {
    assertThat(run("Map", "show", "@kiev", "--status", "1")).isEqualTo(1);
    assertThat(out.toString()).isEqualToIgnoringNewLines("@kiev");
    assertThat(activated).containsExactly("map show");
  }

  @Test
  void noArgumentsMeansServe() {
    assertThat(run()).isZero();
    assertThat(activated).containsExactly("serve");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ecko            | Unknown command 'ecko'. Did you mean 'echo'?
          zzzzzz          | Unknown command 'zzzzzz'. See 'salient --help'.
          map             | 'salient map' needs a command first: path, show.
          map shw         | Unknown map command 'shw'. Did you mean 'show'?
          echo --statsu=1 | Unknown option '--statsu'. Did you mean '--status'?
          echo a b        | Unexpected argument 'b'.
          echo --status x | 'x' is not a whole number
          """)
  void aMistakeGetsOneLine(String typed, String message) {
    assertThat(run(typed.split(" "))).isEqualTo(2);
    assertThat(err.toString()).contains(message).hasLineCount(1);
    assertThat(out.toString()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "--help, map path  Repeats a word.",
    "map -h, Usage: salient map COMMAND",
    "help echo, Usage: salient echo",
    "map show --help, --json",
    "--version, Salient 1.2.3"
  })
  void helpIsAtHand(String typed, String shown) {
    assertThat(run(typed.split(" "))).isZero();
    assertThat(out.toString()).contains(shown);
  }

  @Test
  void controlCharactersAreShownAndNotObeyed() {
    run("echo", "a\u001B[2J\nb");
    assertThat(out.toString()).isEqualToIgnoringNewLines("a\\u001b[2J\\" + "u000ab");
  }

  @Test
  void jsonKeepsTheTextButEscapesIt() {
    String word = "Łódź\u009B\n";
    run("--json", "echo", word);
    assertThat(out.toString()).doesNotContain("\u009B");
    assertThat(Json.parse("out", out.toString())).isEqualTo(Data.map("word", word));
  }
}
