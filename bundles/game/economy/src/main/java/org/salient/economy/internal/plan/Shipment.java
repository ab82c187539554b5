package org.salient.economy.internal.plan;

import java.util.List;
import org.salient.model.economy.Bonus;
import org.salient.model.economy.Item;
import org.salient.model.map.SeaArea;

/** A load on its way, with the convoy point that carries it through each sea area. */
record Shipment(Consignment load, Item outlet, List<Convoy> convoys) {
  List<SeaArea> seas() {
    return convoys.stream().map(Convoy::area).toList();
  }

  boolean earns(Bonus bonus) {
    return load.earns(bonus, outlet);
  }
}
