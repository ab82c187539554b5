package org.salient.tacticalnaval.internal;

import org.jspecify.annotations.Nullable;
import org.salient.tactics.Compass;

/**
 * A command that is in force on one control of a platform.
 *
 * @param until the second at which it lapses
 * @param giver a doctrine's name, or whose order it is
 * @param rule the rule or order that gave it
 */
record Claim(
    int priority,
    double until,
    String giver,
    String rule,
    Manner manner,
    double value,
    @Nullable Contact contact) {

  static final int SCENARIO = 1;
  static final int AI = 100;
  static final int USER = 225;

  /** How the value and the contact are meant. */
  enum Manner {
    SET,
    PITCH,
    AWAY,
    OFF_THE_BOW,
    INTERCEPT
  }

  boolean holds(double now) {
    return now < until && (contact == null || !contact.lost);
  }

  /** The course that it asks for now. */
  double course(Platform own) {
    if (contact == null) {
      return value;
    }
    double bearing = contact.bearing();
    return switch (manner) {
      case AWAY -> bearing + 180;
      case OFF_THE_BOW -> bearing + (Compass.turn(bearing, own.heading) < 0 ? -value : value);
      case INTERCEPT -> contact.lead(own.speed);
      case SET, PITCH -> value;
    };
  }

  String text() {
    return giver + ": " + rule + " (" + priority + ")";
  }
}
