package org.salient.itests.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** Tactical battles in a real browser: alone, and inside a war. */
class PlanViewIT {
  @AutoClose private static Chromium chromium;

  @TempDir private Path folder;
  @AutoClose private Product.Running server;
  @AutoClose private Player player;

  @BeforeAll
  static void launch() throws Exception {
    chromium = Chromium.launch();
  }

  @Test
  void playsAnExampleAndThenCommandsABattleOfAWar() throws IOException {
    Product product = new Product(folder);
    Modules.dropScenario(product.deploy());
    server = product.serve();
    player = new Player(chromium, server.url());

    player.press("Battles");
    refuseAFaultyFile();
    orderTheTanksAbout();
    player.start("Border clash", "Solitaire", "Tactical land battles");
    attack();
    command();

    player.press(player.tab("Log"), "Watch");
    player.labelled("Time").press("End");
    assertThat(dialog().getByRole(AriaRole.STATUS)).containsText("Germany lost");
    assertThat(dialog()).not().containsText("fights it otherwise");
  }

  private Locator dialog() {
    return player.page.getByRole(AriaRole.DIALOG);
  }

  private void refuseAFaultyFile() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.yaml"), "title: Mine\nkind: lnad\n");
    dialog().locator("input[type=file]").setInputFiles(file);
    assertThat(dialog().getByRole(AriaRole.ALERT)).containsText("Did you mean 'land'?");
  }

  private void orderTheTanksAbout() {
    player.press("The river crossing");
    player.press(player.labelled("Blue Corps"), "Tanks 1");
    Locator picked = player.labelled("Picked unit");
    assertThat(picked).containsText("Plan: attack-at-will");
    player.press(player.labelled("Orders"), "Move to");
    player.labelled("Battlefield").click();
    assertThat(picked).containsText("Just ordered move-to");
    player.labelled("Time").press("ArrowRight");
    assertThat(picked).containsText("Order: move-to");
    player.press(dialog(), "Close");
    player.press(dialog(), "Close");
  }

  private void attack() {
    player.answer(() -> player.press(player.asked("action"), "Land action"));
    player.playUntil("land-move");
    player.answer(() -> player.type("d"));
    player.asked("land-attack");
    player.click("Anvil");
    assertThat(player.labelled("Outlook")).containsText("Estimated chances");
    player.answer(() -> player.press(player.decision(), "Declare attack"));
    player.playUntil("battle-command");
    player.answer(() -> player.press(player.decision(), "Take command"));
    player.press(player.asked("battle-command"), "Leave it to the commanders");
  }

  private void command() {
    dialog().getByLabel("Speed").selectOption("0.5");
    player.press(dialog(), "Play");
    assertThat(dialog().locator("time")).not().hasText(Pattern.compile("^00:"));
    player.press(dialog(), "Pause");
    player.press(dialog().getByLabel("Germany"), "Pick all");
    player.answer(() -> player.press(player.labelled("Orders"), "Hold fire"));
    assertThat(player.labelled("Picked unit")).containsText("Just ordered hold-fire");
    player.press(dialog(), "Leave the rest");
    assertThat(player.button("Leave the rest")).isHidden();
    player.press(dialog(), "Close");
  }
}
