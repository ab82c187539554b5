package org.salient.model;

/** The kinds of decision in the sequence of play. Each has the detail {@code power}. */
public final class Decisions {
  /** Assign units of the scenario to hexes; "done" accepts the set-up as it stands. */
  public static final String SET_UP = "set-up";

  /** Assign one arriving unit to a hex. */
  public static final String REINFORCE = "reinforce";

  /** Pick "accept" or "reroll" after losing the initiative. */
  public static final String REROLL = "initiative-reroll";

  /** Pick "first" or "second" after winning the initiative. */
  public static final String MOVE_FIRST = "move-first";

  /** Pick an action, such as {@link Impulse#LAND}. Each option has the detail {@code limits}. */
  public static final String ACTION = "action";

  private Decisions() {}
}
