package org.salient.server.internal.games;

import org.salient.host.Game;
import org.salient.host.Subscription;
import org.salient.storage.GameFolder;

/** A game in memory, with what the server holds for it only as long as it is there. */
public record OpenGame(
    Game game,
    GameFolder folder,
    Subscription subscription,
    Deputies deputies,
    Takebacks takebacks,
    Chat chat,
    Receipts receipts,
    History history)
    implements AutoCloseable {

  public int position() {
    return game.summary().entries();
  }

  /** Puts on disk what AIs and standing orders have done. */
  void sync() {
    folder.sync();
    deputies.book().save();
  }

  @Override
  public void close() {
    try (folder;
        game;
        subscription) {
      sync();
    }
  }
}
