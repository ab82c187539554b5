package org.salient.divisions.internal;

import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;

/** The standard breakdown. Every counter that it moves is of the mix, so it needs no wind-down. */
@Component
public final class Divisions implements GameModule {
  @Override
  public String id() {
    return "divisions";
  }

  @Override
  public void register(Registrar registrar) {
    new CounterMix().install(registrar);
  }
}
