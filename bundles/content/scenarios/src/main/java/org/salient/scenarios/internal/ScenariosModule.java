package org.salient.scenarios.internal;

import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;

/** The scenarios that ship with the game. */
@Component
public final class ScenariosModule implements GameModule {
  @Override
  public String id() {
    return "scenarios";
  }
}
