package org.salient.server;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.salient.api.data.Data;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.Setup;

/** The server's games, by id. They are kept, driven and listed like those that the host starts. */
public interface Lobby {
  /**
   * Starts a game, whose AIs play at full speed. In a {@link Setup#asLocked locked} one, the seats
   * are fixed too, until the host changes its terms.
   */
  String start(Setup setup, String name);

  /** Makes a game of a save, so that it can be watched. */
  String adopt(GameRecord save, String name);

  /**
   * A game as the API lists it, with its {@code verdict} once it is over, or nothing if it has been
   * deleted. This does not open the game.
   */
  Optional<Data> listing(String game);

  /** The {@link #listing} of every game, the latest played first. */
  List<Data> listings();

  /** Looks at a game at one moment. After a restart, this also sets its AIs going again. */
  <T> T read(String game, Function<Game, T> reader);

  /**
   * Makes an invitation, and gives its token. The host can no longer act for or see its seats.
   *
   * @param seats none for a spectator
   */
  String invite(String game, List<String> seats, String person);
}
