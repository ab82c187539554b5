package org.salient.naval.internal;

import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.model.Events;
import org.salient.model.Queries;
import org.salient.model.Steps;
import org.salient.model.land.Supply;
import org.salient.model.naval.Convoys;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;

/** The war at sea. */
@Component
public final class NavalModule implements GameModule {
  static final String ID = "naval";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void register(Registrar registrar) {
    registrar.provide(Navigation.SERVICE, Navigator::new);
    registrar.provide(Convoys.SERVICE, Sea::of);
    registrar.provide(Sealift.SERVICE, Holds::new);
    registrar.provide(NavalCombat.SERVICE, Gunnery::new);
    contribute(registrar);
    registrar.on(Events.CONTROL_CHANGED, Harbours::captured);
    registrar.append(Steps.NAVAL_MOVEMENT, SailStep.step());
    registrar.digression(Voyages.interception());
    registrar.digression(Rounds.battle());
    registrar.digression(Damage.step());
    registrar.digression(PortStrikes.step());
    Searches.register(registrar);
    CargoSteps.register(registrar);
    Invasions.register(registrar);
    Bombardment.register(registrar);
    ReturnSteps.register(registrar);
    Advice.register(registrar);
    SeaDisplay.register(registrar);
  }

  private static void contribute(Registrar registrar) {
    registrar.contribute(Queries.ROOM, Harbours::room);
    registrar.contribute(
        Navigation.HIGHEST_BOX,
        (state, ship, box) -> {
          if (ship.has(Ships.CONVOY)) {
            box.set(0, "Convoys stay in box 0");
          }
        });
    registrar.contribute(
        Supply.OVERSEAS,
        (state, voyage, ports) ->
            ports.set(Lanes.of(state).supplyPorts(voyage.power(), voyage.from()), "Supply by sea"));
  }
}
