package org.salient.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

class ProductionIT {
  @TempDir Path folder;

  @Test
  void theAtlanticEarnsTheFoodBonusAndInspectShowsTheRowsBehindIt() {
    Product product = new Product(folder);
    String save = folder.resolve("atlantic.salient").toString();

    JsonNode played =
        product
            .run(
                "play",
                "atlantic",
                "--turns",
                "1",
                "--rule",
                "food-in-flames",
                "--ai",
                "axis=greedy",
                "--save",
                save,
                "--json")
            .json();
    JsonNode plan =
        product
            .run(
                "inspect",
                save,
                "production",
                "--power",
                "commonwealth",
                "--type",
                "food-bonus",
                "--json")
            .json()
            .get(0);

    assertThat(played.get("aiFallbacks").asInt()).isZero();
    assertThat(played.get("counts").get("food-bonus").asInt()).isBetween(1, 3);
    assertThat(plan.get("items"))
        .hasSize(plan.get("statistics").get(0).get("value").asInt())
        .isNotEmpty()
        .allMatch(item -> item.get("name").asText().startsWith("Food from"));
  }
}
