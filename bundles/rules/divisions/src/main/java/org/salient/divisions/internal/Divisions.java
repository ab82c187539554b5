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
    new CounterMix()
        .install(
            registrar,
            "A ready corps or army outside enemy zones of control may break down into two divisions"
                + " from the counter mix, with up to half its strength between them. One has its"
                + " type, and the other is infantry or motorised. It goes to the force pool.",
            "Two ready, stacked divisions outside enemy zones of control may merge. The corps is"
                + " drawn at random from those in the force pool with less than twice their"
                + " strength.");
  }
}
