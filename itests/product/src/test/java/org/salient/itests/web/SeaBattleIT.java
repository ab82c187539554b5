package org.salient.itests.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.RequestOptions;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** The war at sea, played through the page in a real browser. */
class SeaBattleIT {
  @AutoClose private static Chromium chromium;

  @TempDir private Path folder;
  @AutoClose private Product.Running server;
  @AutoClose private Player player;

  @BeforeAll
  static void launch() throws Exception {
    chromium = Chromium.launch();
  }

  /** Dice follow the seed only in a game that AIs start, so the player takes their seats. */
  @BeforeEach
  void takeOverASeededGame() throws IOException {
    Product product = new Product(folder);
    Modules.dropScenario(product.deploy(), "baltic-landing");
    server = product.serve();
    player = new Player(chromium, server.url());
    String order =
        "{'scenario': 'baltic-landing', 'seed': 3, 'pace': {'paused': true, 'delay': 0}}";
    String game = "/games/" + call("POST", "/games", order).get("id").asText();
    for (String seat : List.of("germany", "ussr")) {
      call("PUT", game + "/seats/" + seat + "/controller", "{'person': 'Admiral'}");
    }
    call("PUT", game + "/pace", "{'paused': false, 'delay': 0}");
    assertThat(player.button("Start game")).isVisible();
    player.page.navigate(server.url().resolve("/#" + game).toString());
  }

  private JsonNode call(String method, String path, String json) throws IOException {
    URI link = server.url();
    RequestOptions options =
        RequestOptions.create()
            .setMethod(method)
            .setHeader("Authorization", link.getFragment().replace("token=", "Bearer "))
            .setData(json.replace('\'', '"'));
    APIResponse response =
        player.page.request().fetch(link.resolve("/api" + path).toString(), options);
    assertThat(response).isOK();
    return new ObjectMapper().readTree(response.body());
  }

  @Test
  void sailsFightsABattleAndLandsAnInvasion() {
    player.press(player.asked("action"), "Combined action");
    sail();
    search();
    fight();
    invade();

    player.press(player.tab("Log"), "Sentry is sunk");
    assertThat(player.labelled("Results")).containsText("German surface fire");
  }

  private void confirm(String verb) {
    player.answer(() -> player.press(player.decision().locator("footer"), verb));
  }

  private void sail() {
    player.press(player.asked("naval-move"), "Kiel");
    assertThat(player.decision()).containsText("movement 2 (Tortoise)");
    assertThat(player.button("Baltic Sea, box 1, cost 2")).isVisible();
    assertThat(player.button("Baltic Sea, box 3")).isHidden();

    player.press(player.labelled("Ships"), "Tortoise");
    player.press(player.labelled("Cargo"), "Raiders");
    assertThat(player.decision()).containsText("1 battleship and 1 landing ship, carrying Raiders");
    assertThat(player.labelled("In reach")).containsText("Königsberg");
    player.press("Baltic Sea, box 3, cost 4");
    assertThat(player.labelled("Outlook")).containsText("Picket and Sentry");
    confirm("Sail");
  }

  private void search() {
    player.press(player.playUntil("naval-search"), "Against 2 cruisers");
    player.press(player.labelled("Searcher"), "Thunder");
    assertThat(player.labelled("Chances: Axis search")).containsText("Finds the enemy30%");
    confirm("Search");
  }

  private void fight() {
    Locator combat = player.labelled("Combat");
    Locator decision = player.asked("naval-surprise");
    assertThat(combat.getByLabel("Axis")).containsText("12 surprise points");
    assertThat(combat.getByLabel("Allies")).containsText("10 against 1: finds nothing");
    for (String fire : List.of("German surface fire", "Soviet surface fire")) {
      Locator chances = combat.getByLabel("Chances: " + fire).locator("td");
      assertThat(chances.first()).isVisible();
      double sum =
          chances.allInnerTexts().stream()
              .mapToDouble(chance -> Double.parseDouble(chance.replace("%", "")))
              .sum();
      assertThat(sum).isBetween(99.5, 100.5);
    }
    player.answer(() -> player.press(decision, "Improve your fire"));
    assertThat(combat.getByLabel("Axis")).containsText("10 surprise pointsfire +1");

    player.playUntil("naval-hit");
    player.answer(() -> player.press(combat, "Sentry"));
    player.asked("unload");
    assertThat(combat.getByLabel("Allies").getByText("sunk")).hasCount(2);
    player.press("Close the combat");
    assertThat(combat).isHidden();
  }

  private void invade() {
    player.press("Finish unloading");
    player.asked("invade");
    assertThat(player.find("Ferry").getByLabel("Box 3")).containsText("Raiders");
    player.click("Riga");
    assertThat(player.labelled("Outlook")).containsText("Exact chances");
    confirm("Invade");
    player.playUntil("action");
    assertThat(player.tab("Log")).containsText("wins a beachhead at Riga");
    assertThat(player.find("Raiders")).containsText("held by Germany");
  }
}
