package org.salient.tactics;

import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;
import org.salient.api.data.Data;

/** Something on the field, as the plan view draws it. */
@ConsumerType
public interface Actor {
  /** Unique in its battle: lower case, with no spaces. */
  String id();

  String name();

  /** The id of one of the field's sides. */
  String side();

  /**
   * The plan view knows infantry, cavalry, armour, artillery, headquarters, ship, carrier,
   * merchant, submarine, aircraft, torpedo, missile, decoy and base. It draws others as dots.
   */
  String shape();

  double x();

  double y();

  double heading();

  /** A word or two, such as "routing". */
  String state();

  /** The rule or order that is in command, in words. */
  String command();

  /** What is left of it, from 0 to 100. */
  int health();

  /** Whether it is still on the field. */
  boolean isPresent();

  /** Whether a person may give it orders. A weapon takes none. */
  default boolean takesOrders() {
    return true;
  }

  /** Its length or frontage in metres, or 0 to draw it as a symbol of a fixed size. */
  default double size() {
    return 0;
  }

  /** Where it is making for, if anywhere. */
  default Optional<Point> goal() {
    return Optional.empty();
  }

  /**
   * More for a person who picks it, as a map from labels to short values. Asked only for replays.
   */
  default Data facts() {
    return Data.EMPTY_MAP;
  }
}
