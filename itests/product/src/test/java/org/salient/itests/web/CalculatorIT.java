package org.salient.itests.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** The odds calculators and the combat reports, in a real browser. */
class CalculatorIT {
  @Test
  void reckonsBothSystemsAndChecksTheirReports(@TempDir Path folder) throws Exception {
    Product product = new Product(folder);
    Modules.dropScenario(product.deploy(), "border-clash");
    try (Chromium chromium = Chromium.launch();
        Product.Running server = product.serve();
        Player player = new Player(chromium, server.url())) {
      player.press("Odds calculator");
      Locator dialog = player.page.locator("dialog");
      Locator assault = player.labelled("Chances: assault").locator("tr");
      assertThat(assault.nth(2)).isVisible();
      dialog.getByText("Optional rules").click();
      dialog.getByLabel("Tournament combat").check();
      assertThat(assault).hasCount(1);

      player.press(dialog, "Warlords");
      dialog.getByLabel("Attackers, first").fill("7, 7");
      dialog.getByLabel("Defenders, first").fill("griffin:7");
      assertThat(player.labelled("Fates of the attackers").locator("tbody tr"))
          .hasText(new String[] {"7750.000%Dies", "7781.250%Lives"});
      String report = dialog.locator("pre").textContent();
      check(player, report.replace("dies", "lives"), "but the inputs give");
      player.press(dialog, "Close");

      player.start("Border clash", "Watch", "Tournament combat");
      player.tab("Log").getByLabel("Search the log").fill("Official outcome");
      Locator logged = player.page.locator(".combat-report").first();
      logged.locator("summary").click();
      assertThat(logged.locator("pre")).containsText("Hammer");
      report = logged.locator("pre").textContent();
      player.press("Odds calculator");
      assertThat(assault).hasCount(1);
      check(player, report, "is sound");
    }
  }

  private static void check(Player player, String report, String verdict) {
    player.press("Check a report");
    player.labelled("A message with combat reports").fill(report.replaceAll("(?m)^", "> "));
    assertThat(player.page.locator(".calculator .callout")).containsText(verdict);
  }
}
