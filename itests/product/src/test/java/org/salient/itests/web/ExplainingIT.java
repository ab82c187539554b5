package org.salient.itests.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** The AIs' levels, reasons and plans, in a real browser. */
class ExplainingIT {
  @TempDir private Path folder;

  @Test
  void aWatchedGameShowsReasonsAndPlansAsItRunsAndInTheReplay() throws Exception {
    Product product = new Product(folder);
    Modules.dropScenario(product.deploy());
    try (Chromium chromium = Chromium.launch();
        Product.Running server = product.serve();
        Player player = new Player(chromium, server.url())) {
      player.page.getByText("Border clash").click();
      player.press("Watch");
      player.labelled("Level of the AI of USSR").selectOption("Easy");
      player.press("Start game");
      player.waitForMap();

      Locator reasons = player.tab("Why");
      assertThat(reasons).containsText("(manoeuvre)");
      player.press("Players");
      assertThat(player.labelled("Level of the AI of USSR")).hasValue(":easy");
      player.press(player.labelled("Players"), "Close");

      player.press("Replay");
      player.labelled("Moment in the game").fill("1");
      assertThat(reasons).not().containsText("(manoeuvre)");
      player.press("Next impulse");
      player.press("Next impulse");
      assertThat(reasons).containsText("(choose-action)");
      player.press("AI objectives");
      assertThat(player.labelled("Legend")).containsText("To take");
      player.press("AI threats");
      assertThat(player.labelled("Legend")).containsText("For Germany");
    }
  }
}
