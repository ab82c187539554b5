package org.salient.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.salient.server.internal.Client.Reply;
import org.salient.server.internal.http.Gate;

class GateTest extends Hosted {
  @Test
  void theServerGoesOnlyByItsAddressesAndNames() {
    for (String name : List.of("localhost:1939", "127.0.0.1", "[::1]:80", "WAR.example:443")) {
      host.with("host", name).get("/api/session");
    }
    for (String name :
        List.of("", "other.example", "localhost.other.example", "127.0.0.1.example")) {
      assertThat(host.with("host", name).send("GET", "/api/session", "").message(403))
          .contains("--allow-host");
      nobody.with("host", name).send("GET", "/", "").problem(403);
    }
  }

  @Test
  void onlyTheServersOwnPagesMayCall() {
    host.with("origin", "http://127.0.0.1:1939").get("/api/session");
    host.with("origin", "https://war.example").get("/api/session");
    for (String origin : List.of("null", "http://other.example", "http://127.0.0.1:8000")) {
      host.with("origin", origin).send("DELETE", game, "").problem(403);
    }
  }

  @Test
  void pagesNeedNoTokenAndCarryAStrictPolicy() {
    Reply page = nobody.send("GET", "/", "");

    assertThat(page.raw()).contains("<title>Client</title>");
    assertThat(page.headers())
        .containsEntry("Content-Type", "text/html; charset=utf-8")
        .containsEntry("X-Content-Type-Options", "nosniff");
    assertThat(page.headers().get("Content-Security-Policy"))
        .startsWith("default-src 'self'")
        .doesNotContain("unsafe");
  }

  @Test
  void onlyTheClientsFilesAreServed() {
    for (String path :
        List.of("/none.js", "/../static/index.html", "/%2e%2e%2fstatic%2findex.html")) {
      nobody.send("GET", path, "").problem(404);
    }
    nobody.send("PUT", "/rule.jar", "").problem(405);
  }

  @Test
  void badRequestsAreToldWhatIsWrong() {
    assertThat(refusalOf("{'scenario': 'skirmsh'}")).contains("skirmish");
    assertThat(refusalOf("{'scenaro': 'skirmish'}")).contains("scenario");
    assertThat(refusalOf("{}")).contains("'scenario' is missing");
    assertThat(refusalOf("[1]")).contains("a map");
    assertThat(refusalOf("{'scenario'")).contains("The request");
    assertThat(refusalOf("{'scenario': 'skirmish', 'seats': {'red': {}}}")).contains("person");
    assertThat(refusalOf("{'scenario': 'skirmish', 'seats': {'rde': {'ai': 'default'}}}"))
        .contains("red");
    assertThat(refusalOf("{'scenario': 'skirmish', 'pace': {'delay': -1}}")).contains("delay");
    assertThat(refusalOf("{'scenario': 'skirmish', 'name': '" + "x".repeat(81) + "'}"))
        .contains("80");
    assertThat(home.resolve("games").toFile().list()).hasSize(1);

    host.send("GET", game + "/log?from=-1", "").problem(400);
    host.send("GET", game + "/units/%zz", "").problem(400);
    host.send("GET", "/api/nothing", "").problem(404);
    assertThat(host.send("PUT", "/api/games", "").headers()).containsEntry("Allow", "GET, POST");
  }

  @Test
  void sizesAreLimitedWhetherOrNotTheyAreDeclared() {
    host.send("POST", "/api/games", new byte[256 * 1024 + 1]).problem(413);
    host.with("content-length", "99999999999").send("POST", "/api/saves", "").problem(413);
  }

  @Test
  void strangersAndTheHostAreLimitedTooEachByThemselves() {
    assertThat(floodOf(nobody.with("peer", "a"), "/")).isGreaterThanOrEqualTo(1000);
    assertThat(floodOf(nobody.with("peer", "b"), "/api/games")).isGreaterThanOrEqualTo(1000);
    assertThat(nobody.with("peer", "c").send("GET", "/", "").status()).isEqualTo(200);
    host.with("peer", "a").get("/api/session");

    // A full burst is 50 saves, and the host has made a few requests already.
    assertThat(floodOf(host, "/api/games/none/save")).isGreaterThanOrEqualTo(49);
    red.get("/api/session");
  }

  /** How many requests are let in before one is held back. */
  private static int floodOf(Client client, String path) {
    return IntStream.range(0, 20_000)
        .filter(i -> client.open("GET", path, new byte[0]).status() == 429)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aFailureShowsNothingOfTheServersInsides() {
    Gate gate =
        new Gate(
            List.of(),
            request -> {
              throw new IllegalStateException("a private detail");
            });

    Reply reply = new Client(gate::handle, Map.of("host", "localhost")).send("GET", "/", "");

    assertThat(reply.problem(500).toString()).doesNotContain("private", "Exception");
  }

  private String refusalOf(String newGame) {
    return host.send("POST", "/api/games", newGame).message(400);
  }
}
