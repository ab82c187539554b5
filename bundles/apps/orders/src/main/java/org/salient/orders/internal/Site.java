package org.salient.orders.internal;

import java.util.Optional;
import org.salient.api.data.Data;
import org.salient.model.Unit;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/**
 * A hex, a sea area, both (a port under attack) or neither.
 *
 * @param seaArea an id, or empty text
 */
record Site(int hex, String seaArea) {
  static final Site NOWHERE = new Site(HexGrid.NONE, "");

  /** The site in the details of a decision or an option. */
  static Site in(Data details, WorldMap map) {
    return new Site(
        details.has("hex") ? map.locate(details.get("hex")) : HexGrid.NONE,
        details.get("seaArea").asText(""));
  }

  static Site of(Unit unit) {
    return new Site(unit.hex(), unit.location().seaArea().orElse(""));
  }

  Site or(Site other) {
    return equals(NOWHERE) ? other : this;
  }

  Optional<String> sea() {
    return Optional.of(seaArea).filter(id -> !id.isEmpty());
  }
}
