package org.salient.mail.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.Status;
import org.salient.mail.Letter;
import org.salient.mail.Mailbox;

class RefereedTest {
  @TempDir Path root;
  private Player referee;
  private Player bob;

  @BeforeEach
  void start() {
    referee = new Player(root.resolve("referee/duel"));
    bob = new Player(root.resolve("bob/duel"));
    referee.change(folder -> referee.engine.start(Player.DUEL, folder).close());
    referee.act(Game::step);
  }

  private static Letter certify(Player server, String person) {
    return server.folder(
        folder -> {
          try (Game game = server.engine.open(folder)) {
            return server.post.certify(folder, game, person, "Duel", false);
          }
        });
  }

  private void refuses(Letter letter, String words) {
    Map<Path, String> before = bob.files();
    assertThatThrownBy(() -> bob.receive(letter)).hasMessageContaining(words);
    assertThat(bob.files()).isEqualTo(before);
  }

  @Test
  void aCopyFollowsBothPlayersFilesAndHoldsNoSecret() {
    bob.receive(certify(referee.stake("1"), "Ann"));
    Letter overlapping = certify(referee.stake("2"), "Bob");
    bob.receive(overlapping);

    assertThat(bob.game(Game::summary).stateHash())
        .isEqualTo(referee.game(Game::summary).stateHash());
    assertThat(bob.game(Game::status).phase()).isEqualTo(Status.Phase.WATCH_ONLY);
    assertThat(bob.post.mailbox(bob.path).orElseThrow().turn()).isEqualTo(Mailbox.Turn.REFEREE);
    assertThat(TurnFile.read(overlapping).parcel().entries()).noneMatch(it -> it.has("secrets"));
    assertThat(bob.files().toString()).doesNotContain(referee.folder(GameRecord::secret));
  }

  @Test
  void aRepeatedFileAndOneAfterAGapAreRefused() {
    Letter first = certify(referee, "Ann");
    bob.receive(first);
    certify(referee.stake("1"), "Ann");

    refuses(first, "is repeated");
    refuses(certify(referee.stake("1"), "Ann"), "is out of order");
  }

  @Test
  void aRefereeCannotRewriteWhatItHasSigned() throws IOException {
    bob.receive(certify(referee, "Ann"));
    Player rewritten = referee.backUp(root.resolve("backup"));
    bob.receive(certify(referee.stake("1"), "Ann"));

    refuses(certify(rewritten.stake("3"), "Ann"), "is forked");
    refuses(certify(rewritten.stake("3"), "Ann"), "is forked");
  }

  @Test
  void anotherServerCannotPassAsTheReferee() throws IOException {
    Player impostor = referee.backUp(root.resolve("impostor"));
    bob.receive(certify(referee, "Ann"));

    refuses(certify(impostor.stake("1"), "Ann"), "is forged");
    assertThatThrownBy(() -> certify(bob, "Bob")).hasMessageStartingWith("Only the server");
  }
}
