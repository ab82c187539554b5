package org.salient.host;

import org.salient.api.State;

/**
 * A game's history as one viewer may see it. It runs no rule, so its state answers no query and has
 * no value that a module provides. It is for one thread at a time, and follows a growing record.
 */
public interface Replay {

  /** Moves, in either direction, to just after an entry. The state returned is always the same. */
  State seek(int entry);
}
