package org.salient.wartest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.model.Counters;
import org.salient.storage.DataFiles;

/** A data module's documents, as people really save them. */
class SpreadsheetTest {
  private static Content with(String document, String ending, String text) {
    Data parsed = DataFiles.parse("mine." + ending, text.getBytes(UTF_8));
    return TestWar.onPlain().setUp().document(document, parsed).start().state().content();
  }

  @Test
  void aTableWithAKeyColumnChangesAMap() {
    String csv = "Key;Land moves;Value\r\npowers.italy.combined;9;\r\nactions.pass.name;;Rest\r\n";

    Data actions = with("tables/actions", "csv", csv).get("tables/actions");

    Data italy = actions.get("powers").get("italy").get("combined");
    assertThat(italy.get("land-moves").asInt()).isEqualTo(9);
    assertThat(italy.has("rail-moves")).isTrue();
    assertThat(actions.get("actions").get("pass").get("name").asText()).isEqualTo("Rest");
  }

  @Test
  void aKeyThatIsThereTwiceIsRefused() {
    assertThatThrownBy(() -> with("tables/mine", "csv", "key,value\na.b,1\na.b,2\n"))
        .hasMessage("mine.csv, line 3: The key 'a.b' is there twice.");
  }

  @Test
  void aFileOfNothingButCommentsChangesNothing() {
    assertThat(with("tables/turn", "yaml", "# passing: {}\n").get("tables/turn").has("passing"))
        .isTrue();
    assertThat(Counters.all(with("counters/mine", "yaml", ""))).containsKey("ger-guderian");
  }

  @Test
  void noBreakSpacesCanIndentYaml() {
    assertThat(
            with("mine", "yaml", "a:\n\u00a0\u00a0b:\u00a01\n")
                .get("mine")
                .get("a")
                .get("b")
                .asInt())
        .isEqualTo(1);
  }

  @Test
  void aRatingIsANumberHoweverItIsFormatted() {
    String csv = "id,country,type,strength\nmine,Germany,infantry,5.0\n";

    assertThat(Counters.all(with("counters/mine", "csv", csv)).get("mine").get("strength"))
        .isEqualTo(Data.of(5));
    assertThatThrownBy(() -> Counters.all(with("counters/mine", "csv", csv.replace("gth", "ght"))))
        .hasMessageContaining(
            "mine.csv, line 2: Unknown column 'strenght'. Did you mean 'strength'?");
  }
}
