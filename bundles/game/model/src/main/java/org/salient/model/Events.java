package org.salient.model;

/** The types of the events that the model and the sequence of play emit, with their details. */
public final class Events {
  /** A signal: {@code unit}. */
  public static final String UNIT_CREATED = "unit-created";

  /** A signal: {@code unit}, and {@code from} and {@code to}, which for a hex are its name. */
  public static final String UNIT_MOVED = "unit-moved";

  /** {@code unit}, {@code power}, {@code strength} and any {@code hex}. It has left the map. */
  public static final String UNIT_DESTROYED = "unit-destroyed";

  /** A signal: {@code hex}, {@code power} (who has it now) and any {@code from}. */
  public static final String CONTROL_CHANGED = "control-changed";

  /** A headline: {@code hex}, {@code power}, and the place's id as {@code target}. */
  public static final String CITY_TAKEN = "city-taken";

  /** {@code date}. */
  public static final String TURN_BEGUN = "turn";

  /** {@code units}, {@code hex} and {@code power}. */
  public static final String REINFORCEMENT = "reinforcement";

  /** {@code side}, which moves first. */
  public static final String INITIATIVE = "initiative";

  /** {@code zones}, a map of each zone's weather. */
  public static final String WEATHER = "weather";

  /** {@code side} and {@code number}. */
  public static final String IMPULSE_BEGUN = "impulse";

  /** {@code power} and {@code action}. */
  public static final String ACTION_CHOSEN = "action";

  /** A signal, while the impulse's actions and marks can still be read: {@code side}. */
  public static final String IMPULSE_ENDED = "impulse-ended";

  /** {@code ended}, which says whether the turn's impulses are over. */
  public static final String END_TEST = "end-test";

  /** Each side's points under {@code points}. */
  public static final String STANDING = "standing";

  private Events() {}
}
