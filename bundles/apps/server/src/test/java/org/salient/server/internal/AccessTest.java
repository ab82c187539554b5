package org.salient.server.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.server.internal.Contract.Operation;
import org.salient.server.internal.games.Games;

/** Tries every operation of the document with each kind of token. */
class AccessTest extends Hosted {
  private static final Map<String, String> BODIES =
      Map.of(
          "getTargets", "{'units': ['red-1']}",
          "checkAnswer", "{'answer': 'done'}",
          "answer", "{'answer': 'done'}",
          "setController", "{'person': 'Eve'}",
          "requestChange", "{'module': 'toll', 'on': true}",
          "consent", "{'agrees': false}",
          "consentToUndo", "{'agrees': false}",
          "say", "{'text': 'Hello'}");

  private final List<Operation> guarded =
      Contract.operations().stream()
          .filter(it -> !it.access().equals("public") && !it.definition().has("x-bundle"))
          .toList();

  @Test
  void theRoutesAreThoseOfTheDocument() {
    assertThat(server.api().operations())
        .containsExactlyInAnyOrderElementsOf(guarded.stream().map(Operation::toString).toList());
    assertThat(nobody.send("GET", "/api/openapi.yaml", "").raw()).startsWith("openapi: 3.1");
  }

  @Test
  void noRouteOpensWithoutAGoodToken() {
    for (Client client : List.of(nobody, nobody.bearing(""), nobody.bearing("0".repeat(40)))) {
      guarded.forEach(it -> assertThat(status(client, it)).as("%s", it).isEqualTo(401));
    }
  }

  @Test
  void onlyTheHostGetsThroughTheHostsRoutes() {
    for (Operation it : guarded) {
      if (it.access().equals("host")) {
        assertThat(status(red, it)).as("%s", it).isEqualTo(403);
        assertThat(status(spectator, it)).as("%s", it).isEqualTo(403);
      }
    }
  }

  @Test
  void anInvitationOpensNoOtherGame() {
    Client stranger = red;
    String first = game;
    create(TWO_PEOPLE);

    guarded.stream()
        .filter(it -> it.path().contains("{game}"))
        .forEach(it -> assertThat(status(stranger, it)).as("%s", it).isEqualTo(403));
    assertThat(each(stranger.get("/api/games"), "id")).singleElement().matches(first::endsWith);
  }

  @Test
  void nobodyActsForAnotherSeat() {
    march("2,0");
    Data before = view(host);

    for (Operation it : guarded) {
      if (it.path().contains("{decision}") || it.path().contains("{seat}")) {
        for (Client other : List.of(blue, spectator, host)) {
          assertThat(status(other, it)).as("%s", it).isEqualTo(403);
        }
      }
      if (!it.method().equals("GET") && !isCalculator(it)) {
        assertThat(status(spectator, it)).as("%s", it).isEqualTo(403);
      }
    }
    assertThat(view(host)).isEqualTo(before);
  }

  @Test
  void aSeatGetsThroughEveryOtherRoute() {
    for (Operation it : guarded) {
      // This game has no economy: ReportsTest asks for the powers' reports.
      if (it.access().isEmpty() && !it.path().contains("{power}") && !isCalculator(it)) {
        create(TWO_PEOPLE);
        march("2,0");
        // These get as far as finding that there is no such rule, or nothing to consent to.
        List<Integer> expected =
            it.path().matches(".*(changes|consent)") ? List.of(400, 409) : List.of(200);
        assertThat(status(red, it)).as("%s", it).isIn(expected);
      }
    }
  }

  @Test
  void nobodyLooksThroughAnotherSeat() {
    for (String part :
        List.of("view", "events", "log", "save", "history/1", "units/red-1", "politics")) {
      blue.send("GET", game + "/" + part + "?as=red", "").problem(403);
      spectator.send("GET", game + "/" + part + "?as=blue,red", "").problem(403);
      host.send("GET", game + "/" + part + "?as=red", "").problem(403);
    }
  }

  @Test
  void aSecretIsInItsSeatsRepliesAlone() throws Exception {
    march("2,0");

    assertThat(everythingSeenBy(red, "")).allMatch(text -> text.contains(Skirmish.SECRET));
    for (List<String> texts :
        List.of(
            everythingSeenBy(blue, ""),
            everythingSeenBy(spectator, ""),
            everythingSeenBy(host, "?as="))) {
      assertThat(texts).noneMatch(text -> text.contains(Skirmish.SECRET));
    }
    assertThat(view(blue).get("decisions").asList()).isEmpty();
    assertThat(view(blue).get("waitingFor").asTexts()).containsExactly("red");
  }

  @Test
  void theHostsPageDoesNotShowAnAisSecrets() {
    create("'seats': {'blue': {'person': 'Bob'}}");
    sendGuestsHome();
    await(host, view -> view.get("turn").asInt() > 0);

    assertThat(view(host).toString() + host.get(game + "/log")).doesNotContain(Skirmish.SECRET);
  }

  @Test
  void onlyTheHostsSaveHoldsTheDiceAndNoSaveHoldsAToken() throws IOException {
    String complete = unzipped(host.send("GET", game + "/save", "").bytes());
    String secret = complete.replaceFirst("(?s).*?\"secret\": \"([^\"]+)\".*", "$1");

    assertThat(secret).hasSizeBetween(16, 200);
    assertThat(unzipped(red.send("GET", game + "/save", "").bytes())).doesNotContain(secret);
    assertThat(complete)
        .doesNotContain(Games.hostToken(home))
        .doesNotContain(each(host.get(game + "/invitations"), "token"));
  }

  @Test
  void aRevokedTokenOpensNothingAndItsStreamEnds() throws Exception {
    Data invitation = host.post(game + "/invitations", "{'seats': ['Red', 'blue']}");
    Client both = nobody.bearing(invitation.get("token").asText());
    assertThat(both.get("/api/session").get("seats").asTexts()).containsExactly("red", "blue");
    Listener listener = new Listener(both, game + "/events");
    listener.untilType("view");

    host.send("DELETE", game + "/invitations/" + invitation.get("id").asText(), "").json();

    listener.awaitEnd();
    both.send("GET", game + "/view", "").problem(401);
  }

  @Test
  void aSeatCannotTakeAnotherPlayersName() {
    blue.send("PUT", game + "/seats/blue/controller", "{'person': 'Ann'}").problem(403);
    host.send("POST", game + "/invitations", "{'seats': ['blue'], 'person': 'Ann'}").problem(400);
  }

  private List<String> everythingSeenBy(Client client, String query) throws Exception {
    return List.of(
        client.get(game + "/view" + query).toString(),
        client.get(game + "/log" + query).toString(),
        new Listener(client, game + "/events" + query).untilType("view").toString(),
        unzipped(client.send("GET", game + "/save" + query, "").bytes()));
  }

  static String unzipped(byte[] file) throws IOException {
    StringBuilder text = new StringBuilder();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(file))) {
      while (zip.getNextEntry() != null) {
        text.append(new String(zip.readAllBytes(), UTF_8));
      }
    }
    return text.toString();
  }

  /** These change nothing, so spectators may use them. ReportsTest asks them. */
  private static boolean isCalculator(Operation operation) {
    return operation.path().contains("/odds/");
  }

  private int status(Client client, Operation operation) {
    String path =
        ("/api" + operation.path())
            .replace("/api/games/{game}/decisions/{decision}", awaitDecision(red))
            .replace("/api/games/{game}", game)
            .replace("{seat}", "red")
            .replace("{unit}", "red-1")
            .replace("{hex}", "1,0")
            .replace("{overlay}", "camps")
            .replaceAll("\\{\\w+}", "1");
    if (path.endsWith("/events")) {
      return client.open("GET", path, new byte[0]).status();
    }
    String id = operation.definition().get("operationId").asText();
    return client.send(operation.method(), path, BODIES.getOrDefault(id, "")).status();
  }
}
