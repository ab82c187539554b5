package org.salient.cli;

import java.util.Optional;
import java.util.OptionalInt;
import org.salient.host.Game;

/** A service that {@code salient inspect FILE NAME} offers. */
public interface Report {
  /**
   * What the user narrowed a report to.
   *
   * @param power the id of a power
   * @param type a type of unit or event, as it was typed
   */
  record Filter(Optional<String> power, Optional<String> type, OptionalInt turn) {
    /** Whether something of this power is wanted. */
    public boolean admits(String powerId) {
      return power.map(powerId::equals).orElse(true);
    }
  }

  String name();

  /** Whether it can be narrowed to a turn. If not, it tells how things stand now. */
  default boolean coversHistory() {
    return false;
  }

  /** Gives the report as the terminal's result. */
  void write(Game game, Filter filter, Terminal terminal);
}
