package org.salient.server.internal.games;

import java.util.List;

/**
 * Whom a token stands for.
 *
 * @param game the one game that it opens; empty for the host
 * @param invitation the id of its invitation; empty for the host
 */
public record Caller(boolean isHost, String game, String invitation, List<String> seats) {
  static final Caller HOST = new Caller(true, "", "", List.of());

  public boolean opens(String id) {
    return isHost || game.equals(id);
  }
}
