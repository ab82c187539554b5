package org.salient.tacticalland.internal;

import org.jspecify.annotations.Nullable;
import org.salient.tactics.Order;

/**
 * An order as a regiment has it, with its target: a regiment, or else any position in the order.
 *
 * @param planned whether it came with the set-up, and not from a commander during the battle
 */
record Task(Verb verb, Order order, @Nullable Regiment unit, boolean planned) {
  double x() {
    return unit != null ? unit.x : order.position().orElseThrow().x();
  }

  double y() {
    return unit != null ? unit.y : order.position().orElseThrow().y();
  }

  boolean hasLostItsTarget() {
    return unit != null && !unit.isPresent();
  }

  String describe() {
    return (planned ? "Plan: " : "Order: ") + order.toString().replaceFirst("^then ", "");
  }
}
