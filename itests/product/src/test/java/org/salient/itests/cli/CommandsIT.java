package org.salient.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.itests.Product;
import org.salient.itests.Product.Result;

/** The commands that play no game, and what a mistake gets. */
class CommandsIT {
  @TempDir Path folder;

  private Result run(String line) {
    return new Product(folder).run(line.split(" "));
  }

  @Test
  void helpListsTheCommandsOfEveryBundle() {
    assertThat(run("--help").out()).contains("  play ", "  odds land ", "  map show ", "  serve ");
  }

  @Test
  void modulesListsTheSoundAndTheBroken() throws IOException {
    Files.writeString(new Product(folder).deploy().resolve("half.jar"), "PK");
    assertThat(run("modules --json").json())
        .allMatch(module -> module.has("version") && module.has("bundle"))
        .map(it -> text(it, "id") + " " + text(it, "kind") + " " + text(it, "state"))
        .contains("unlimited-breakdown rule active", "germany ai active", "half.jar  broken");
    assertThat(run("play barbarossa --rule half").err()).contains("half.jar did not load");
  }

  private static String text(JsonNode node, String key) {
    return node.get(key).asText();
  }

  @Test
  void scenariosAndTheSequenceAreListed() {
    assertThat(run("scenarios").out()).contains("barbarossa", "5 turns from May/Jun 1941");
    assertThat(run("sequence").out()).doesNotContain("unlimited-breakdown");
    assertThat(run("sequence --rule unlimited-breakdown").out())
        .contains("land-combat", "unlimited-breakdown");
  }

  @Test
  void oddsAreExactAndFollowTheRules() {
    JsonNode plain = run("odds land 17:5 --json").json();
    assertThat(text(plain, "column")).isEqualTo("3:1");
    for (String rule : new String[] {"two-d10", "fractional-odds"}) {
      JsonNode tables = run("odds land 17:5 --json --rule " + rule).json().get("tables");
      assertThat(tables).hasSize(2).isNotEqualTo(plain.get("tables"));
      long millionths = 0;
      for (JsonNode outcome : tables.get(0).get("outcomes")) {
        String[] fraction = text(outcome, "chance").split("/");
        millionths += 1_000_000 * Long.parseLong(fraction[0]) / Long.parseLong(fraction[1]);
      }
      assertThat(millionths).isEqualTo(1_000_000);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          play barbarosa                        | Did you mean 'barbarossa'?
          play barbarossa --rule two-d1O        | Did you mean 'two-d10'?
          play barbarossa --ai axis=gredy       | Did you mean 'greedy'?
          play barbarossa --toggle 9:+two-d10   | runs from 1 (1941-05) to 5 (1942-01)
          play barbarossa --save no/end.salient | Cannot write no/end.salient: there is no folder
          resume absent.salient                 | Cannot read absent.salient
          """)
  void aMistakeGetsOneClearLine(String line, String message) {
    Result result = run(line);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message).hasLineCount(1);
    assertThat(result.out()).isEmpty();
  }
}
