package org.salient.itests.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** Two people, each at a browser of their own. */
class OnlineIT {
  @TempDir private Path folder;
  @AutoClose private Product.Running server;
  private Product product;
  private Player host;
  private Player guest;

  @Test
  void twoBrowsersPlayAnImpulseEachAcrossARestart() throws Exception {
    product = new Product(folder);
    Modules.dropScenario(product.deploy());
    server = product.serve();
    try (Chromium chromium = Chromium.launch();
        Player first = new Player(chromium, server.url())) {
      host = first;
      host.start("Border clash", "Online");
      URI link = URI.create(host.labelled("Link for USSR").inputValue());
      try (Player second = new Player(chromium, link)) {
        guest = second;
        meet();
        writeAnOrder();
        host.press(host.asked("action"), "Land action");
        takeBackWithConsent();
        restart();
        attack();
        readTheDigestAndMove();
        host.press("Players");
        host.press("Revoke");
        assertThat(guest.page.getByText("This game cannot be shown")).isVisible();
      }
    }
  }

  private void meet() {
    assertThat(host.labelled("Players")).containsText("Guest online");
    host.page.getByRole(AriaRole.COMBOBOX).filter(having("Never")).selectOption("consent");
    host.page.getByRole(AriaRole.COMBOBOX).filter(having("each decision")).selectOption("900");
    host.press("Close");
    assertThat(guest.decision()).containsText("Waiting for Host.");
    guest.tab("Chat");
    guest.labelled("Audience").selectOption("allies");
    say(guest, "Hold the fortress");
    guest.labelled("Audience").selectOption("");
    say(guest, "Good <b>luck</b>");
    assertThat(host.tab("Chat")).containsText("Good <b>luck</b>");
    assertThat(host.labelled("Messages")).not().containsText("fortress");
  }

  private static Locator.FilterOptions having(String text) {
    return new Locator.FilterOptions().setHasText(text);
  }

  private static void say(Player player, String text) {
    player.labelled("Message").fill(text);
    player.press("Send");
    assertThat(player.labelled("Message")).isEmpty();
  }

  private void writeAnOrder() {
    guest.press("Orders");
    guest.press("Choice of table");
    guest.labelled("Policy").check();
    Locator editor = guest.labelled("Standing orders");
    Locator rule = guest.labelled("Rule 1");
    Locator place = rule.getByRole(AriaRole.GROUP).filter(having("If it is at")).locator("input");
    place.fill("Brest-Litowsk");
    rule.getByRole(AriaRole.GROUP).filter(having("Answers")).locator("select").focus();
    rule.getByRole(AriaRole.GROUP)
        .filter(having("Answers"))
        .locator("select")
        .selectOption("blitz");
    guest.press(editor, "Save");
    assertThat(editor).containsText("Did you mean 'Brest-Litovsk'?");
    guest.press("Brest-Litowsk");
    place.fill("Brest-Litovsk");
    place.press("Enter");
    guest.press(editor, "Save");
    assertThat(editor).not().containsText("Did you mean");
    guest.press("Interception");
    guest.labelled("Policy").check();
    guest.press("Close");
  }

  private void takeBackWithConsent() {
    host.press(host.asked("rail-move"), "Ask to undo");
    assertThat(guest.decision()).containsText("Host asks to take back their last answer.");
    guest.press("Allow it");
    host.press(host.asked("action"), "Land action");
    host.press(host.asked("rail-move"), "Finish rail moves");
    host.asked("land-move");
  }

  private void restart() {
    String port = String.valueOf(server.url().getPort());
    server.close();
    assertThat(guest.page.getByText("The server is away")).isVisible();
    server = product.start("serve", "--port", port, "--no-browser");
    assertThat(host.page.getByText("The server is away")).isHidden();
    assertThat(guest.page.getByText("The server is away")).isHidden();
  }

  /** The guest does nothing until the impulse is over. */
  private void attack() {
    host.press("Finish moving");
    host.asked("land-attack");
    host.click("Anvil");
    host.answer(() -> host.press(host.decision(), "Declare attack"));
    Locator over = host.page.getByRole(AriaRole.BANNER).getByText("Impulse 2");
    Locator asked = host.labelled("Let the AI play");
    assertThat(over.or(asked).first()).isVisible();
    while (!over.isVisible()) {
      host.answer(() -> asked.selectOption(":one"));
      assertThat(over.or(asked).first()).isVisible();
    }
    assertThat(host.decision()).containsText("Waiting for Guest.");
  }

  private void readTheDigestAndMove() {
    guest.asked("action");
    guest.press("See the digest");
    assertThat(guest.labelled("Answered for you")).containsText("Blitz Rule 1.");
    guest.press("Close");
    assertThat(guest.tab("Log")).containsText("Brest-Litovsk");
    assertThat(guest.tab("Chat").getByText("Hold the fortress")).hasCount(1);
    guest.answer(() -> guest.press(guest.decision(), "Pass"));
    assertThat(host.tab("Log")).containsText("USSR chooses: Pass");
  }
}
