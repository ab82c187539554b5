package org.salient.server.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.server.internal.Client.Reply;
import org.salient.server.internal.games.HostedGame;
import org.salient.server.internal.games.OpenGame;
import org.salient.server.internal.http.Problem;

/** Restarts, saves and damage. */
class KeepingTest extends Hosted {
  @Test
  void gamesAndTokensSurviveARestart() {
    march("2,0");
    host.send("PATCH", game, "{'name': ' Łódź <b>\\n1939 '}").json();
    Data view = view(red);
    Data listing = host.get("/api/games");

    restart();

    assertThat(host.get("/api/games")).isEqualTo(listing);
    assertThat(modules.leased()).as("the leases of open games").isEmpty();
    assertThat(view(red)).isEqualTo(view);
    assertThat(view.get("name").asText()).isEqualTo("Łódź <b> 1939");
    march("3,0");
  }

  @Test
  void aDiskThatFailsAfterAnOrderIsWrittenIsNotSaidToHaveRefusedIt() {
    HostedGame hosted = server.games().get(game.substring(game.lastIndexOf('/') + 1));
    String decision = view(red).get("decisions").get(0).get("id").asText();
    UncheckedIOException failure = new UncheckedIOException(new IOException("sync failed"));
    Consumer<OpenGame> fail =
        open -> {
          throw failure;
        };
    Consumer<OpenGame> order = open -> open.game().answer(decision, Skirmish.march("red-1", "2,0"));

    assertThatThrownBy(() -> hosted.change(fail)).isSameAs(failure);
    assertThatThrownBy(() -> hosted.change(order.andThen(fail)))
        .isInstanceOf(Problem.class)
        .hasMessageStartingWith("That was done");
    assertThat(hexOfRed(view(red))).isEqualTo("2,0");
  }

  @Test
  void anIdleGameIsClosedAndComesBack() {
    Data view = view(red);
    server.games().closeIdle(Duration.ofHours(1));
    assertThat(modules.leased()).isNotEmpty();

    server.games().closeIdle(Duration.ofSeconds(-1));

    assertThat(modules.leased()).isEmpty();
    assertThat(view(red)).isEqualTo(view);
  }

  @Test
  void aDamagedGameHarmsNoOtherAndCanBeDeleted() throws IOException {
    String damaged = game;
    Path folder = folder();
    create(TWO_PEOPLE);
    restart();
    Files.writeString(folder.resolve("journal.jsonl"), "{\"not\": \"a game\"}\n");

    assertThat(host.send("GET", damaged + "/view", "").message(409)).contains("cannot be opened");
    assertThat(each(host.get("/api/games"), "damage")).hasSize(2).containsOnlyOnce("");
    march("2,0");

    host.send("DELETE", damaged, "").json();
    assertThat(folder).doesNotExist();
    host.send("GET", damaged + "/view", "").problem(404);
  }

  @Test
  void aGameWhoseNoteIsLostIsStillTheHostsToPlay() throws IOException {
    restart();
    Files.writeString(folder().resolve("notes/hosting.json"), "{");
    restart();

    assertThat(host.get("/api/games").size()).isOne();
    answer(host, Skirmish.march("red-1", "2,0"));
    assertThat(each(host.get("/api/games"), "scenario")).containsExactly("skirmish");
    red.send("GET", game + "/view", "").problem(401);
  }

  @Test
  void theHostsSaveBecomesANewGameThatPlaysOn() {
    march("2,0");
    Data hash = view(red).get("stateHash");
    Reply save = host.send("GET", game + "/save", "");
    assertThat(save.headers().get("Content-Disposition")).contains("\"a-skirmish.salient\"");

    use(host.send("POST", "/api/saves?name=My+copy", save.bytes()).json());

    assertThat(view(red).get("stateHash")).isEqualTo(hash);
    assertThat(view(red).get("name").asText()).isEqualTo("My copy");
    march("3,0");
  }

  @Test
  void aSeatsSaveCanOnlyBeWatched() {
    use(host.send("POST", "/api/saves", blue.send("GET", game + "/save", "").bytes()).json());

    assertThat(view(host).get("status").get("phase").asText()).isEqualTo("watch-only");
  }

  @Test
  void aFileThatIsNoSaveLeavesNothingBehind() {
    byte[] save = host.send("GET", game + "/save", "").bytes();

    host.send("POST", "/api/saves", Arrays.copyOf(save, save.length / 2)).problem(400);
    host.send("POST", "/api/saves", "Dear Bob".getBytes(UTF_8)).problem(400);
    host.send("POST", "/api/saves", "").problem(400);

    assertThat(home.resolve("games").toFile().list()).hasSize(1);
  }

  private Path folder() {
    return home.resolve(game.substring("/api/".length()));
  }
}
