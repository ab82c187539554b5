package org.salient.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** The convoy war on the real product, with its optional rule switched in mid-game. */
class ConvoyWarIT {

  @Test
  void theRuleComesAndGoesAndTheSaveVerifies(@TempDir Path folder) {
    Product product = new Product(folder);
    String save = folder.resolve("atlantic.salient").toString();
    JsonNode game =
        product
            .run(
                "play",
                "atlantic",
                "--turns",
                "3",
                "--toggle",
                "2:+convoys-in-flames",
                "--toggle",
                "3:-convoys-in-flames",
                "--save",
                save,
                "--json")
            .json();
    assertThat(game.get("aiFallbacks").asInt()).isZero();
    assertThat(List.of("rule-on", "tanker-refit", "commissioned", "rule-off", "convoy-sunk"))
        .allMatch(event -> game.get("counts").path(event).asInt() > 0);
    assertThat(product.run("inspect", save, "units").out())
        .contains("Convoy")
        .doesNotContain("Escort Group");
    assertThat(product.run("verify", save).out()).contains("passed");
  }
}
