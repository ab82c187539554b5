package org.salient.fractionalodds.internal;

import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.model.land.LandCombat;

/** Odds between two columns have a chance of the higher one, in whole tenths. */
@Component
public final class FractionalOdds implements GameModule {
  private static final int TENTH = 10;

  @Override
  public String id() {
    return "fractional-odds";
  }

  @Override
  public void register(Registrar registrar) {
    registrar.contribute(
        LandCombat.ROUND_UP,
        (state, percentOfTheWay, chance) -> {
          if (percentOfTheWay >= TENTH) {
            chance.set(percentOfTheWay / TENTH * TENTH, "Fractional odds");
          }
        });
  }
}
