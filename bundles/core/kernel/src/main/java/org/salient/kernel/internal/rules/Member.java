package org.salient.kernel.internal.rules;

import java.util.Optional;
import org.salient.api.GameModule;
import org.salient.api.data.Data;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;

/** A module as one game has it: its build, its code if it has any, and its settings. */
public record Member(Offer offer, Optional<GameModule> code, Data settings) {

  public String id() {
    return offer.id();
  }

  public ModuleDescriptor descriptor() {
    return offer.descriptor();
  }
}
