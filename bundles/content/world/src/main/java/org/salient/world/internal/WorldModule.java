package org.salient.world.internal;

import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;

/** Brings the documents under {@code content/map/}, and no rules. */
@Component
public final class WorldModule implements GameModule {
  @Override
  public String id() {
    return "world";
  }
}
