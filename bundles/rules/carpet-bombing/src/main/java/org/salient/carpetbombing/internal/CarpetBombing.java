package org.salient.carpetbombing.internal;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.model.Steps;
import org.salient.model.air.Mission;
import org.salient.model.air.Missions;

/** Heavy bombers against troops. The rule keeps no state. */
@Component
public final class CarpetBombing implements GameModule {
  static final String ID = "carpet-bombing";

  /** Decision (pick some): the units that the bombs destroy. */
  static final String LOSSES = "carpet-losses";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void register(Registrar registrar) {
    Mission mission = new CarpetRaid(registrar.content().get("tables/" + ID));
    // First, or AIs would have sent every heavy bomber against industry already.
    registrar.before(Steps.STRATEGIC_BOMBING, Missions.add(registrar, mission));
    // The cheapest units are listed first.
    registrar.advise(LOSSES, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
  }
}
