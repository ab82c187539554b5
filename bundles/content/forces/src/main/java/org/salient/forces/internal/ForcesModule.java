package org.salient.forces.internal;

import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;

/** The powers, their counters, and the tables of the sequence of play. */
@Component
public final class ForcesModule implements GameModule {
  @Override
  public String id() {
    return "forces";
  }
}
