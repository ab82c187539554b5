package org.salient.economy.internal.routing;

/** The router's aims, in order. Each outweighs all that those below it can add up to. */
public final class Worth {
  /** Doing as the player has pinned. */
  public static final long PIN = 1L << 39;

  /** Delivering what is owed in trade. */
  public static final long DUTY = 1L << 32;

  /** One production point. */
  public static final long POINT = 1L << 24;

  /** Leaving alone what is better kept: saved oil, or a resource that its giver needs. */
  public static final long RESERVE = 1L << 17;

  /** Sparing one convoy point. */
  public static final long CONVOY = 1L << 7;

  /** Sparing oil, which has other uses. */
  public static final long OIL = 1;

  private Worth() {}
}
