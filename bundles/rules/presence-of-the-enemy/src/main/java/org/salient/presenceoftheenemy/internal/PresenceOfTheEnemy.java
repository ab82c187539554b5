package org.salient.presenceoftheenemy.internal;

import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;

/** Surface ships are slowed in waters that the enemy holds. */
@Component
public final class PresenceOfTheEnemy implements GameModule {
  @Override
  public String id() {
    return "presence-of-the-enemy";
  }

  @Override
  public void register(Registrar registrar) {
    registrar.contribute(
        Navigation.ENTRY_COST,
        (state, entry, cost) -> {
          if (Navigation.of(state).isEnemyHeld(entry.ships().get(0).power(), entry.area())
              && !entry.ships().stream().allMatch(ship -> ship.has(Ships.SUBMARINE))) {
            cost.set(cost.value() + 1, "Presence of the enemy in " + entry.area().name());
          }
        });
  }
}
