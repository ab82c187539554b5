package org.salient.itests.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;
import org.salient.itests.tournament.Strangers;

/** A person meets an AI in a tournament: one match is played out, and the other adjudicated. */
class TournamentLobbyIT {
  private static final int PATIENCE_MILLIS = 120_000;

  @TempDir Path folder;

  @Test
  void peoplesMatchesAreHostedRecordedAndVerified() throws Exception {
    Product salient = new Product(folder);
    Strangers.scenario(salient.deploy());
    Files.writeString(
        folder.resolve("club.yaml"),
        "{name: Club night, scenario: clash, deadline: 1 s, entrants: [person: <b>Ann, greedy]}");
    JsonNode waiting =
        salient.run("tournament", "run", "club.yaml", "--out", "club", "--json").json();
    Assertions.assertThat(waiting.get("played").asInt()).isZero();

    Files.writeString(
        folder.resolve("blitz.yaml"),
        """
        {name: Blitz, scenario: clash, deadline: 1 s, late-forfeits: yes, both-sides: no,
         entrants: [person: Bob, greedy]}
        """);
    salient.run("tournament", "run", "blitz.yaml", "--out", "blitz", "--json").json();

    try (Chromium chromium = Chromium.launch();
        Product.Running server = salient.serve()) {
      PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
      Page page = chromium.browser().newPage();
      page.setDefaultTimeout(PATIENCE_MILLIS);
      page.navigate(server.url().toString());
      page.getByLabel("Tournaments").getByText("Club night").click();
      Locator first = page.locator(".matches tbody tr").first();
      Locator second = page.locator(".matches tbody tr").last();
      assertThat(second).containsText("Overdue since");

      handToTheStaff(page, first);
      assertThat(first).containsText("Replay");
      second.getByText("Adjudicate").click();
      page.getByLabel("greedy wins").check();
      page.getByLabel("Your name").fill("The moderator");
      page.getByLabel("Reason").fill("Ann never moved.");
      page.getByText("Record the ruling").click();

      assertThat(second).containsText("Ann never moved.");
      assertThat(page.getByLabel("Standings")).containsText("<b>Ann");
      first.getByText("Replay").click();
      page.waitForURL("**/#/games/*");

      page.navigate(server.url().resolve("/").toString());
      page.getByLabel("Tournaments").getByText("Blitz").click();
      assertThat(first).containsText(Pattern.compile("greedy.*deadline passed.* for Bob, and 0 s"));
    }

    JsonNode verdict =
        salient.run("tournament", "verify", "club", "--workers", "1", "--json").json();
    Assertions.assertThat(verdict.get("replayed").asInt()).isEqualTo(2);
    Assertions.assertThat(verdict.at("/adjudicated/0").asText())
        .contains("r1t1g2", "The moderator");
  }

  /** With her own link, Ann lets an AI finish her game, once the moderator has allowed it. */
  private static void handToTheStaff(Page page, Locator match) {
    String token = match.getByLabel("Link for").inputValue().replaceFirst(".*token=", "");
    String game = match.getByText("Under way").getAttribute("href").substring(1);
    Object statuses =
        page.evaluate(
            """
            async ([game, ann]) => {
              const send = async (token, method, path, body) =>
                (await fetch(`/api${game}${path}`, {
                  method, headers: {Authorization: `Bearer ${token}`}, body,
                })).ok;
              const hand = () => send(ann, 'PUT', '/seats/germany/controller', '{"ai": "random"}');
              const host = sessionStorage.getItem('salient.token');
              const free = () => send(host, 'PATCH', '/terms', '{"fixedSeats": false}');
              return [await hand(), await free(), await hand()];
            }
            """,
            List.of(game, token));
    Assertions.assertThat(statuses).isEqualTo(List.of(false, true, true));
  }
}
