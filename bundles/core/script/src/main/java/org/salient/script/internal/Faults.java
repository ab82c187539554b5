package org.salient.script.internal;

import java.util.ArrayList;
import java.util.List;
import org.salient.api.data.BadInputException;

/** Gathers the first few faults of a script, so that its author can mend them in one go. */
final class Faults {
  private static final int AT_MOST = 10;

  private final List<String> messages = new ArrayList<>();

  /** Runs a check, and says whether it passed. */
  boolean attempt(Runnable check) {
    try {
      check.run();
      return true;
    } catch (BadInputException fault) {
      messages.add(String.valueOf(fault.getMessage()));
      if (messages.size() >= AT_MOST) {
        report();
      }
      return false;
    }
  }

  void report() {
    if (!messages.isEmpty()) {
      throw new BadInputException(String.join("\n", messages));
    }
  }
}
