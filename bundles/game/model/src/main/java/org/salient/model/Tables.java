package org.salient.model;

import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;

/** The state's tables that this package owns. What changes often has a table to itself. */
final class Tables {
  static final String UNIT = "unit";
  static final String UNIT_AT = "unit.at";
  static final String UNIT_SPENT = "unit.spent";
  static final String HEX_CONTROL = "control.hex";
  static final String REGION_CONTROL = "control.region";
  static final String COUNTRY_CONTROL = "control.country";
  static final String SEAT = "power.seat";
  static final String WAR = "power.war";
  static final String COOPERATION = "power.cooperation";
  static final String WEATHER = "weather";
  static final String IMPULSE = "impulse";
  static final String ACTION = "impulse.action";
  static final String USED = "impulse.used";
  static final String MARK = "impulse.mark";
  static final String SURPRISE = "impulse.surprise";
  static final String SCORE = "score";

  private Tables() {}

  /** Shows a watcher the cells that are there already, and then every change. */
  static void follow(State state, String table, State.Watcher watcher) {
    state.table(table).forEach((key, value) -> watcher.changed(key, Data.NULL, value));
    state.watch(table, watcher);
  }

  static void clear(Editor editor, String table) {
    editor.table(table).keySet().forEach(key -> editor.set(table, key, null));
  }
}
