package org.salient.host;

import org.salient.api.data.Data;

/**
 * A wish to switch a module in a running game. Switching on one that is on already moves it to the
 * build now offered, and to the given settings.
 *
 * @param settings a map of the settings that differ from the present ones, or from the defaults
 * @param turn the first turn in which it may take effect, or 0 for as soon as it can
 */
public record RuleChange(String module, boolean on, Data settings, int turn) {

  public static RuleChange on(String module) {
    return new RuleChange(module, true, Data.EMPTY_MAP, 0);
  }

  public static RuleChange off(String module) {
    return new RuleChange(module, false, Data.EMPTY_MAP, 0);
  }

  public RuleChange with(Data values) {
    return new RuleChange(module, on, values, turn);
  }

  public RuleChange inTurn(int first) {
    return new RuleChange(module, on, settings, first);
  }
}
