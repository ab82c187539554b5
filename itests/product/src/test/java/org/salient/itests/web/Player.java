package org.salient.itests.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;

/** Someone at a browser of their own. Closing it fails the test if the page misbehaved. */
final class Player implements AutoCloseable {
  private static final double PATIENCE_MILLIS = 60_000;

  final Page page;
  private final List<String> faults = new ArrayList<>();

  Player(Chromium chromium, URI link) {
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    page = chromium.browser().newPage(new Browser.NewPageOptions().setViewportSize(1366, 768));
    page.setDefaultTimeout(PATIENCE_MILLIS);
    page.onPageError(faults::add);
    page.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            faults.add(message.text());
          }
        });
    page.onRequest(
        request -> {
          if (!request.url().contains(link.resolve("/").toString())) {
            faults.add("It asked for " + request.url());
          }
        });
    page.navigate(link.toString());
  }

  /** Starts a game from the lobby, with one of the usual ways to fill its seats. */
  void start(String scenario, String preset, String... rules) {
    page.getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName(scenario)).check();
    press(preset);
    for (String rule : rules) {
      labelled(rule).check();
    }
    press("Start game");
    waitForMap();
  }

  Locator button(String name) {
    return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name)).first();
  }

  void press(String button) {
    button(button).click();
  }

  void press(Locator within, String button) {
    within
        .getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(button))
        .first()
        .click();
  }

  void type(String key) {
    page.keyboard().press(key);
  }

  Locator labelled(String label) {
    return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
  }

  Locator decision() {
    return labelled("Decision");
  }

  /** Waits for a decision of one kind. */
  Locator asked(String kind) {
    assertThat(decision()).hasAttribute("data-kind", kind);
    return decision();
  }

  /** Does something that answers the decision at hand, and waits until that has gone. */
  void answer(Runnable action) {
    String id = decision().getAttribute("data-id");
    action.run();
    assertThat(decision()).not().hasAttribute("data-id", id);
  }

  /** Passes, or else gives the AI's answer, until a decision of one kind comes up. */
  Locator playUntil(String kind) {
    while (true) {
      String now = page.locator(".decision[data-kind]").getAttribute("data-kind");
      if (now.equals(kind)) {
        return decision();
      } else if (now.equals("action")) {
        answer(() -> press(decision(), "Pass"));
      } else {
        answer(() -> labelled("Let the AI play").selectOption(":one"));
      }
    }
  }

  Locator tab(String name) {
    page.getByRole(AriaRole.TAB, new Page.GetByRoleOptions().setName(name)).click();
    return page.getByRole(AriaRole.TABPANEL);
  }

  /** Brings a place or a unit to the middle of the map, and gives what the inspector says. */
  Locator find(String name) {
    press("Find");
    labelled("Name or hex").fill(name);
    type("Enter");
    assertThat(page.getByRole(AriaRole.DIALOG)).isHidden();
    waitForMap();
    return labelled("Inspector");
  }

  /** Clicks a place or a unit on the map. */
  void click(String name) {
    find(name);
    labelled("Map").click();
  }

  void waitForMap() {
    assertThat(labelled("Map")).hasAttribute("aria-busy", "false");
  }

  @Override
  public void close() {
    page.close();
    Assertions.assertThat(faults)
        .as("script errors, policy violations and foreign requests")
        .isEmpty();
  }
}
