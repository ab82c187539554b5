package org.salient.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

class SoakIT {
  @TempDir Path folder;

  @Test
  void aRandomTurnOfTheWholeWarKeepsTheInvariants() {
    String line = "soak global-war --rounds 1 --turns 1 --ai random --rule partisans --json";
    JsonNode game = new Product(folder).run(line.split(" ", -1)).json().get("games").get(0);

    assertThat(game.get("faults")).isEmpty();
    assertThat(game.get("checks").asInt()).isGreaterThan(2);
    assertThat(game.get("landmarks").toString()).contains("declares war");
  }
}
