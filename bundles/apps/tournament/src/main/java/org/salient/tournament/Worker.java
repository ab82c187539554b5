package org.salient.tournament;

import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import org.salient.api.data.Data;

/** Something that plays one match at a time. */
public interface Worker extends AutoCloseable {

  /** The worker has gone, and its match is for another to play. */
  final class LostException extends Exception {
    private static final long serialVersionUID = 1L;

    public LostException(String message) {
      super(message);
    }
  }

  /**
   * Plays a match, and gives its outcome. A forfeit is an outcome too.
   *
   * @param save where to leave the game
   * @param progress hears the fraction that is done
   * @throws org.salient.api.data.BadInputException if the match cannot be set up
   */
  Data play(Data job, Path save, DoubleConsumer progress) throws LostException;

  @Override
  void close();
}
