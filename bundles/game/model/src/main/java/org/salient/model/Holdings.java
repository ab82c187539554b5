package org.salient.model;

import java.util.Arrays;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.map.Area;
import org.salient.model.map.WorldMap;

/**
 * Who controls each hex of one state. A hex's own cell outranks that of a region, which outranks
 * its country's, so the state holds only what differs from the map.
 */
final class Holdings {
  private static final byte NOBODY = -1;

  private final State state;
  private final WorldMap map;
  private final Powers powers;
  private final Board.Observer observer;

  /** Each hex's power by its country and regions alone. */
  private final byte[] byTitle;

  private final byte[] actual;
  private boolean stale = true;

  Holdings(State state, WorldMap map, Powers powers, Board.Observer observer) {
    this.state = state;
    this.map = map;
    this.powers = powers;
    this.observer = observer;
    this.byTitle = new byte[map.size()];
    this.actual = new byte[map.size()];
    state.watch(Tables.COUNTRY_CONTROL, (country, before, after) -> bordersChanged());
    state.watch(Tables.REGION_CONTROL, (region, before, after) -> bordersChanged());
    state.watch(Tables.HEX_CONTROL, (hex, before, after) -> hexChanged(hex, after));
  }

  /** The index of the controlling power, or -1. */
  int controller(int hex) {
    if (stale) {
      repaint();
    }
    return actual[hex];
  }

  /** The index of the power that has the hex unless it is occupied, or -1. */
  int owner(int hex) {
    if (stale) {
      repaint();
    }
    return byTitle[hex];
  }

  private void bordersChanged() {
    stale = true;
    observer.politicsChanged();
  }

  private void hexChanged(String name, Data power) {
    int hex = map.grid().parse(name);
    actual[hex] = power.isNull() ? byTitle[hex] : index(power);
    observer.controlChanged(hex);
  }

  private void repaint() {
    Arrays.fill(byTitle, NOBODY);
    state
        .table(Tables.COUNTRY_CONTROL)
        .forEach((id, cell) -> map.countries().find(id).ifPresent(area -> paint(area, cell)));
    state
        .table(Tables.REGION_CONTROL)
        .forEach((id, cell) -> map.regions().find(id).ifPresent(area -> paint(area, cell)));
    System.arraycopy(byTitle, 0, actual, 0, actual.length);
    state
        .table(Tables.HEX_CONTROL)
        .forEach((hex, power) -> actual[map.grid().parse(hex)] = index(power));
    stale = false;
  }

  private void paint(Area area, Data cell) {
    byte power = index(cell.get("power"));
    for (int hex : area.hexes()) {
      byTitle[hex] = power;
    }
  }

  private byte index(Data power) {
    return power.isBlank() ? NOBODY : (byte) powers.get(power.asText()).index();
  }
}
