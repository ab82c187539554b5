package org.salient.tactics;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** One battle under way. It is used by one thread. */
@ConsumerType
public interface Simulation {
  Field field();

  /** Everything that is or has been on the field. The list may grow, but only at its end. */
  List<? extends Actor> actors();

  /**
   * Takes an order, before the next tick. Its shape has been checked against its {@link OrderType},
   * and any target exists. An actor that cannot obey ignores it.
   */
  void obey(Actor actor, Order order);

  /** Plays one tick. The first is tick 1. */
  void tick(int tick, Witness witness);

  /** Whether it is decided. A battle also ends at its field's last tick. */
  boolean isOver();

  /** How things stand, and so at the end how it came out. */
  Outcome outcome();
}
