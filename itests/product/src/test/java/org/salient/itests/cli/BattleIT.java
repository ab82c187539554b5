package org.salient.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** The command {@code battle}, on the manual's own example. */
class BattleIT {
  @TempDir Path folder;

  @Test
  void writesAReplayThatRunsAgainAndNamesTheLineOfAFault() throws IOException {
    String manual = Files.readString(Product.CHECKOUT.resolve("docs/battles.md"));
    int start = manual.indexOf("kind: land");
    String example = manual.substring(start, manual.indexOf("```", start));
    Files.writeString(folder.resolve("mill.yaml"), example);
    Files.writeString(folder.resolve("bad.yaml"), example.replace("charge guard", "charge gaurd"));
    Product product = new Product(folder);

    JsonNode first = product.run("battle", "mill.yaml", "--seed", "5", "--json").json();
    assertThat(first.get("winner").asText()).isIn("attacker", "defender");
    assertThat(folder.resolve("mill.replay.json")).content().contains("Order: approach guard 200");
    assertThat(product.run("battle", "mill.replay.json", "--json").json()).isEqualTo(first);

    Product.Result refused = product.run("battle", "bad.yaml");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("bad.yaml, line 19", "Did you mean 'guard'?");
  }
}
