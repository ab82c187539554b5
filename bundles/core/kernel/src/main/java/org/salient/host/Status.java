package org.salient.host;

import java.util.List;

/**
 * What a game is waiting for.
 *
 * @param message the same in a sentence for players
 * @param modules the ids of the modules that are missing or have failed
 */
public record Status(Phase phase, String message, List<String> modules) {

  /** The reasons to wait. */
  public enum Phase {
    /** One or more seats have a decision. */
    DECIDING,
    /** A turn is about to start, or a request has just been noted: {@link Game#step} goes on. */
    READY,
    /** The dice source has not supplied a roll yet. */
    ROLLING,
    /** A pinned module, or the AI that must answer, is not to be had. */
    MISSING_MODULE,
    /** A rule threw and was rolled back. The ways out are to retry, undo, upgrade or drop it. */
    FAULTED,
    /**
     * This copy lacks the host's secrets, or is {@linkplain GameRecord#hold held}, so it can be
     * watched but not played.
     */
    WATCH_ONLY,
    FINISHED
  }
}
