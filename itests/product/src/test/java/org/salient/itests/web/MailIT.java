package org.salient.itests.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/**
 * Play by e-mail between two data folders: one player in a browser, the other on the command line.
 */
class MailIT {
  @Test
  void aBrowserAndTheCommandLineExchangeTurnFiles(@TempDir Path anns, @TempDir Path bobs)
      throws Exception {
    Product ann = new Product(anns);
    Product bob = new Product(bobs);
    Path scenario = Modules.dropScenario(ann.deploy(), "border-clash");
    Files.copy(scenario, bob.deploy().resolve(scenario.getFileName()));
    Path first = bobs.resolve("first.salient-turn");
    Path second = bobs.resolve("second.salient-turn");
    try (Chromium chromium = Chromium.launch();
        Product.Running server = ann.serve();
        Player player = new Player(chromium, server.url())) {
      player.start("Border clash", "By e-mail");
      Download sent = player.page.waitForDownload(() -> player.press("Send your move"));
      sent.saveAs(first);
      assertThat(player.labelled("E-mail")).containsText("Player 2’s move");

      JsonNode imported =
          bob.run(
                  "turn",
                  "import",
                  first.toString(),
                  "--reply",
                  "--ai",
                  "default",
                  "--out",
                  second.toString(),
                  "--json")
              .json();
      Assertions.assertThat(imported.get("rerun").asBoolean()).isTrue();

      open(player, first);
      assertThat(player.page.locator("dialog")).containsText("is your own file");
      player.press(player.page.locator("dialog"), "Close");
      open(player, second);
      assertThat(player.labelled("E-mail")).containsText("Your move");
      player.asked("action");
      player.press("Replay the last move");
      assertThat(player.labelled("Replay")).isVisible();
    }
  }

  private static void open(Player player, Path file) {
    player.labelled("E-mail").locator("input[type=file]").setInputFiles(file);
  }
}
