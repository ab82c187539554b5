package org.salient.economy.internal.plan;

import org.salient.economy.internal.routing.Network;
import org.salient.economy.internal.routing.Worth;
import org.salient.model.economy.Bonus;
import org.salient.model.economy.Item;
import org.salient.model.naval.Convoys;

/**
 * A resource or a lent build point that a power has to move.
 *
 * @param giver the id of the power or country that trades it, or empty text
 * @param worth what the router gains by delivering it, pins aside
 * @param quota its position among the quotas of a choice of traded resources, if one is being made
 */
record Consignment(Item item, String giver, long worth, int quota) {
  static Consignment own(Item item) {
    long worth = item.is(Item.STOCK) ? -Worth.RESERVE : item.is(Item.OIL) ? -Worth.OIL : 0;
    return new Consignment(item, "", worth, Network.NO_QUOTA);
  }

  static Consignment traded(Item item, String giver) {
    return new Consignment(item, giver, Worth.DUTY + own(item).worth(), Network.NO_QUOTA);
  }

  static String freight(Item item) {
    if (item.is(Item.BUILD_POINTS)) {
      return Convoys.BUILD_POINTS;
    }
    return item.is(Item.OIL) ? Convoys.OIL : Convoys.RESOURCES;
  }

  String freight() {
    return freight(item);
  }

  int hex() {
    return item.hex();
  }

  /** Whether its delivery to an outlet earns a bonus. */
  boolean earns(Bonus bonus, Item outlet) {
    return outlet.is(Item.FACTORY) && bonus.startsAt(hex()) && bonus.endsAt(outlet.hex());
  }

  /** Whether it can end at an outlet: a factory, a store, or a city that takes build points. */
  boolean suits(Item outlet) {
    return Outlets.freight(outlet).contains(freight());
  }
}
