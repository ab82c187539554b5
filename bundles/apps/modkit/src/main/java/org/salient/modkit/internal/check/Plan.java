package org.salient.modkit.internal.check;

import java.util.List;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.host.Offer;

/**
 * The game in which a module is tried.
 *
 * @param ai who plays the seats; an AI that is being checked plays the first side itself
 * @param events the types of event that must occur while the module is on
 */
record Plan(String scenario, long seed, int turns, String ai, List<String> events) {
  /** The suite's own scenario: small, but with every arm and an economy. */
  static final String PROVING_GROUND = "proving-ground";

  /** What a module asks for in its document {@code checks/ID}, under what was typed. */
  static Plan of(Offer module, Data typed) {
    Data own = module.documents().get("checks/" + module.id());
    Data plan = (own.isNull() ? Data.EMPTY_MAP : own).merge(typed);
    plan.allowOnly("scenario", "seed", "turns", "ai", "events");
    int turns = plan.get("turns").asInt(2);
    if (turns < 1) {
      throw plan.get("turns").error("A check needs at least one turn.");
    }
    return new Plan(
        Names.fold(plan.get("scenario").asText(PROVING_GROUND)),
        plan.has("seed") ? plan.get("seed").asLong() : 1,
        turns,
        plan.get("ai").asText("random"),
        plan.get("events").asTexts());
  }

  Plan in(String other) {
    return new Plan(other, seed, turns, ai, List.of());
  }
}
