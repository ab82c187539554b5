package org.salient.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** The two scenarios at sea between the default AIs. Everything counted is their own choice. */
class SeaWarIT {
  private static final String RULE = "convoys-in-flames";

  @TempDir Path folder;

  private JsonNode play(String arguments) {
    JsonNode game =
        new Product(folder).run(("play " + arguments + " --json").split(" ", -1)).json();
    assertThat(game.get("aiFallbacks").asInt()).isZero();
    return game;
  }

  private static int count(JsonNode game, String event) {
    return game.get("counts").path(event).asInt();
  }

  @Test
  void guadalcanalIsFoughtToAVerdictWithTheRuleSwitchedOnAndOff() {
    JsonNode game = play("guadalcanal --toggle 2:+" + RULE + " --toggle 4:-" + RULE);

    assertThat(game.get("finished").asBoolean()).isTrue();
    assertThat(count(game, "naval-combat")).isPositive();
    assertThat(count(game, "air-combat")).isPositive();
    assertThat(count(game, "invasion")).isPositive();
  }

  /**
   * Submarines shun escorts, so not every game has such a fight. It stops at the first that has.
   */
  @Test
  void theAtlanticIsFoughtToAVerdictAndEscortsFireFirstWithTheRule() {
    int prefire = 0;
    for (int seed = 1; seed <= 5 && prefire == 0; seed++) {
      JsonNode game = play("atlantic --rule " + RULE + " --seed " + seed);
      assertThat(game.get("finished").asBoolean()).isTrue();
      assertThat(count(game, "convoy-sunk")).isPositive();
      prefire = count(game, "asw-prefire");
    }

    assertThat(prefire).isPositive();
  }

  @Test
  void withoutTheRuleConvoysAreSunkAndNobodyFiresFirst() {
    JsonNode game = play("atlantic --turns 2");

    assertThat(count(game, "convoy-sunk")).isPositive();
    assertThat(count(game, "asw-prefire")).isZero();
  }
}
