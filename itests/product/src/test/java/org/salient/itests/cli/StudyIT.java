package org.salient.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

class StudyIT {
  @TempDir Path folder;

  @Test
  void thePowersOwnAisComeOutAheadOfGreedy() {
    JsonNode study =
        new Product(folder).run("study", "barbarossa", "--rounds", "1", "--json").json();

    assertThat(study.get("aiFallbacks").asInt()).isZero();
    assertThat(study.get("rounds")).hasSize(1);
    assertThat(study.get("aheadOnSwap").asInt()).isOne();
  }

  @Test
  void anUnknownRivalIsRefusedWithASuggestion() {
    Product.Result result = new Product(folder).run("study", "barbarossa", "--rival", "gredy");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("greedy");
  }
}
