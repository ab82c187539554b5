package org.salient.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;

class StreamTest extends Hosted {
  @Test
  void aDeltaHoldsOnlyWhatChanged() throws Exception {
    march("2,0");
    Listener listener = listen(blue);

    Data delta = listener.untilPosition(march("3,0"));

    assertThat(delta.get("units").asMap()).containsOnlyKeys("red-1");
    assertThat(delta.get("control")).isEqualTo(Data.map("3,0", "red"));
    assertThat(delta.get("set").asMap()).containsOnlyKeys("position", "stateHash");
  }

  @Test
  void deltasLeadToTheSameViewAndLogAsAsking() throws Exception {
    Listener listener = listen(red);
    listener.untilPosition(march("2,0"));
    listener.untilPosition(march("3,0"));
    listener.untilPosition(red.post(game + "/seats/red/undo", ""));
    assertThat(each(Data.of(listener.log), "text")).doesNotContain("red-1 marches to 3,0");
    finishTurn();
    finishTurn();

    listener.until(event -> listener.view.has("verdict"));

    assertThat(listener.view.with("control", null)).isEqualTo(view(red).with("control", null));
    assertThat(listener.log).isEqualTo(red.get(game + "/log").asList());
  }

  @Test
  void aClientResumesAcrossARestartAndLearnsWhatWasUndone() throws Exception {
    Listener before = listen(blue);
    march("2,0");
    before.untilPosition(march("3,0"));
    restart();
    before.awaitEnd();
    red.post(game + "/seats/red/undo", "");
    march("2,1");

    Listener after = new Listener(blue.with("last-event-id", before.lastId), game + "/events");
    after.log.addAll(before.log);
    Data first = after.untilType("view");

    assertThat(each(first.get("log").get("lines"), "text")).containsExactly("red-1 marches to 2,1");
    assertThat(after.log).isEqualTo(blue.get(game + "/log").asList());
    assertThat(after.view).isEqualTo(view(blue));
  }

  @Test
  void aStalledClientHoldsUpNobodyAndThenCatchesUp() throws Exception {
    Listener stalled = listen(spectator);
    Listener quick = listen(blue);
    stalled.stall(true);

    for (int i = 0; i < 4; i++) {
      quick.untilPosition(march("2,0"));
      quick.untilPosition(march("1,0"));
    }
    Data last = march("1,1");
    stalled.stall(false);
    stalled.untilPosition(last);

    assertThat(stalled.events).hasSizeLessThanOrEqualTo(4);
    assertThat(stalled.log).isEqualTo(spectator.get(game + "/log").asList());
  }

  @Test
  void aNewModuleIsAnnouncedInTheLobbyAndInGames() throws Exception {
    Listener lobby = new Listener(host, "/api/events");
    assertThat(lobby.untilType("catalog").get("catalog").get("faults").asTexts())
        .containsExactly("junk.jar: It is no jar.");
    Listener player = listen(red);

    Skirmish.install(modules, Data.map("id", "toll"), rules -> {});

    for (Listener listener : List.of(lobby, player)) {
      assertThat(each(listener.untilType("catalog").get("catalog").get("modules"), "id"))
          .contains("toll");
    }
  }

  @Test
  void deletingAGameEndsItsStreamsAndShowsInTheLobby() throws Exception {
    Listener lobby = new Listener(host, "/api/events");
    Listener player = listen(red);

    host.send("DELETE", game, "").json();

    player.awaitEnd();
    lobby.until(event -> event.get("games").equals(Data.EMPTY_LIST));
  }

  @Test
  void oneInvitationCannotUseUpTheServersStreams() throws Exception {
    List<Listener> crowd = new ArrayList<>();
    while (crowd.size() < 100) {
      crowd.add(listen(spectator));
    }

    spectator.send("GET", game + "/events", "").problem(429);
    assertThat(listen(red).view.has("position")).isTrue();
  }

  private Listener listen(Client client) throws InterruptedException {
    Listener listener = new Listener(client, game + "/events");
    listener.untilType("view");
    return listener;
  }
}
