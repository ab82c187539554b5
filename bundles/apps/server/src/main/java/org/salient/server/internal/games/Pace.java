package org.salient.server.internal.games;

import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;

/**
 * How fast a game's AIs play.
 *
 * @param delay the milliseconds between their answers
 */
public record Pace(boolean paused, int delay) {
  /** For games with people, who want their turn back. */
  static final Pace FULL = new Pace(false, 0);

  /** For games that are only watched. */
  static final Pace WATCHING = new Pace(false, 100);

  private static final int MAX_DELAY = 10_000;

  public Pace {
    if (delay < 0 || delay > MAX_DELAY) {
      throw new BadInputException("The delay is from 0 to " + MAX_DELAY + " milliseconds.");
    }
  }

  public static Pace of(Data data) {
    data.allowOnly("paused", "delay");
    return new Pace(data.get("paused").asBoolean(false), data.get("delay").asInt(0));
  }

  Pace pause() {
    return new Pace(true, delay);
  }

  Data toData() {
    return Data.map("paused", paused, "delay", delay);
  }
}
