package org.salient.script.internal;

import org.salient.script.Command;
import org.salient.script.Type;

/** A command as it was given, and when. */
record Given(Object[] values, String rule, int priority, double persist, double time)
    implements Command {
  @Override
  public double persistence(double standard) {
    return persist >= 0 ? persist : standard;
  }

  @Override
  public <T> T get(int index, Type<T> type) {
    return type.cast(values[index]);
  }
}
