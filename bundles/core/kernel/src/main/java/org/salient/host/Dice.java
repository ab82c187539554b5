package org.salient.host;

import java.util.OptionalLong;
import org.salient.kernel.internal.state.Vault;

/** A source of rolls other than the usual one, which is a keyed function of the game's secret. */
@FunctionalInterface
public interface Dice {

  /**
   * A number from 1 to {@code sides}, or nothing to make the game wait. The game asks again, with
   * the same serial number, at the next {@link Game#step}.
   *
   * @param serial how many rolls the game has had
   * @param key what the roll is for
   */
  OptionalLong roll(long serial, String key, long sides);

  /** The dice that a game of AIs alone gets from a seed. */
  static Dice fromSeed(long seed) {
    return Vault.fromSeed(seed);
  }
}
