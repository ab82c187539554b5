package org.salient.server.internal.games;

import java.nio.file.Path;
import java.util.Optional;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.RefusedException;
import org.salient.mail.Mailbox;
import org.salient.mail.Post;
import org.slf4j.LoggerFactory;

/** Whether a game is played by e-mail, and so which of its seats are in another data folder. */
public final class Postbox {
  private final Post post;
  private final Path directory;
  private volatile Optional<Mailbox> mailbox = Optional.empty();

  Postbox(Post post, Path directory) {
    this.post = post;
    this.directory = directory;
    try {
      refresh();
    } catch (BadInputException damaged) {
      // Opening the game reads the note again, and reports the damage.
      LoggerFactory.getLogger(Postbox.class).warn("{}", damaged.getMessage());
    }
  }

  void refresh() {
    mailbox = post.mailbox(directory);
  }

  public Optional<Mailbox> mailbox() {
    return mailbox;
  }

  boolean isElsewhere(String seat) {
    return mailbox.filter(it -> !it.seats().contains(seat)).isPresent();
  }

  /** Refuses what the other copy of a game by e-mail would not accept. */
  public void refuse(String what) {
    if (mailbox.isPresent()) {
      throw new RefusedException("In a game by e-mail, " + what + ".");
    }
  }

  Data toData() {
    return mailbox.map(Mailbox::toData).orElse(Data.NULL);
  }
}
