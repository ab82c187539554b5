package org.salient.staff.internal.sea;

import java.util.List;
import org.salient.ai.Proposal;

/**
 * Naval moves that stand or fall together, such as a landing force and its cover.
 *
 * @param pickUps the orders by which the ships then take troops off a coast
 * @param gain what it is expected to gain, in points of worth
 * @param troops the units that are to go ashore in the same impulse
 */
record Voyage(List<Proposal> orders, List<Proposal> pickUps, double gain, int troops) {
  Voyage(List<Proposal> orders, List<Proposal> pickUps, double gain) {
    this(orders, pickUps, gain, 0);
  }

  Voyage(List<Proposal> orders, double gain) {
    this(orders, List.of(), gain);
  }

  /** This voyage as a {@link Coup} by so many units. */
  Voyage landing(int units) {
    return new Voyage(orders, pickUps, gain, units);
  }

  boolean isCoup() {
    return troops > 0;
  }

  double gainPerMove() {
    return gain / Math.max(1, orders.size());
  }
}
