package org.salient.twod10.internal;

import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.model.land.CombatTable;

/** Replaces the land combat table with one for two dice. */
@Component
public final class TwoD10 implements GameModule {
  static final String ID = "two-d10";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void register(Registrar registrar) {
    registrar.provide(CombatTable.IN_USE, TwoDiceTable::new);
  }
}
