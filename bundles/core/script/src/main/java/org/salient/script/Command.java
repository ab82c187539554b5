package org.salient.script;

import org.osgi.annotation.versioning.ProviderType;

/** One command that a script gives, with its values. Immutable. */
@ProviderType
public interface Command {
  /** The priority of a command in a block that sets none. */
  int STANDARD_PRIORITY = 250;

  /** The value at a position, counted from 0, which was declared with this type. */
  <T> T get(int index, Type<T> type);

  default double number(int index) {
    return get(index, Type.NUMBER).doubleValue();
  }

  /** The name of the rule that gave it, or its line if it has no name. */
  String rule();

  /** What {@code PRIORITY} has set, from 1 to 255. */
  int priority();

  /** What {@code PERSIST} has set, in the units of the run's time, or else the standard. */
  double persistence(double standard);
}
