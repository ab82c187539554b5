package org.salient.itests.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** The production plan and the build screen, in a real browser. */
class PlanningIT {
  private static final String RESOURCE = "Sydney (Canada) resource";
  private static final String NORTH = "Faeroes Gap";
  private static final String SOUTH = "Bay of Biscay";

  @Test
  void anOverrideReroutesAResourceAndItsDefaultReturnsNextTurn(@TempDir Path folder)
      throws Exception {
    Product product = new Product(folder);
    Modules.dropScenario(product.deploy(), "lifeline");
    try (Chromium chromium = Chromium.launch();
        Product.Running server = product.serve();
        Player player = new Player(chromium, server.url())) {
      player.start("Lifeline", "Solitaire");
      playToBritainsPlan(player);
      player.press(player.labelled("Statistics"), "Convoyed non-oil");
      assertThat(player.labelled("Items").getByRole(AriaRole.BUTTON)).hasCount(2);
      player.press(player.labelled("Statistics"), "Non-oil controlled");
      player.press(player.labelled("Items"), RESOURCE);

      reroute(player, "Every turn", NORTH);
      reroute(player, "This turn only", SOUTH);
      assertThat(player.labelled("Default")).containsText(NORTH);
      assertThat(player.labelled("Override")).containsText(SOUTH);
      player.click(SOUTH);
      assertThat(player.labelled("Selection")).containsText("convoy points in use");
      assertThat(player.labelled("Selection")).containsText(RESOURCE);
      player.answer(() -> player.press(player.decision(), "Done"));

      build(player);

      playToBritainsPlan(player);
      assertThat(player.page.getByText("Turn 2 of 3")).isVisible();
      player.press(player.labelled("Items"), RESOURCE);
      assertThat(player.labelled("Legs")).containsText(NORTH);
      assertThat(player.labelled("Default")).containsText(NORTH);
      assertThat(player.labelled("Override")).hasCount(0);
    }
  }

  /** The convoys stay at sea, where the AI would bring idle ones home. Germany plans first. */
  private static void playToBritainsPlan(Player player) {
    player.playUntil("return-to-base");
    player.answer(() -> player.type("d"));
    Locator plan = player.playUntil("production-plan");
    player.answer(() -> player.press(plan, "Done"));
    assertThat(player.labelled("Power")).hasValue("commonwealth");
  }

  private static void reroute(Player player, String scope, String lastSea) {
    player.press(scope);
    player.press("Draw a route");
    player.click("Grand Banks");
    player.click("North Atlantic");
    player.click(lastSea);
    assertThat(player.labelled("New route")).hasText("Grand Banks › North Atlantic › " + lastSea);
    player.answer(() -> player.labelled("Map").click());
    assertThat(player.labelled("Legs")).containsText(lastSea);
  }

  private static void build(Player player) {
    player.playUntil("build");
    player.answer(() -> player.press(player.labelled("Force pool"), "Build Infantry"));
    assertThat(player.labelled("Arrivals")).containsText("Turn 3");
    player.answer(() -> player.press("Build nothing more"));
    player.asked("build");
    player.answer(() -> player.press("Build nothing more"));
  }
}
