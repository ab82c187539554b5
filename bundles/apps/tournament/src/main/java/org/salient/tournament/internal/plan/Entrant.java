package org.salient.tournament.internal.plan;

import org.salient.api.data.Data;
import org.salient.host.Controller;

/**
 * One competitor.
 *
 * @param ai its AI's id, with any level; empty for a person
 */
public record Entrant(String name, String ai) {

  public boolean isPerson() {
    return ai.isEmpty();
  }

  public Controller controller() {
    return isPerson() ? Controller.person(name) : Controller.ai(ai);
  }

  Data toData() {
    return isPerson() ? Data.map("name", name, "person", true) : Data.map("name", name, "ai", ai);
  }
}
