package org.salient.convoysinflames.internal;

import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.data.Data;

/** The war on trade in detail. */
@Component
public final class ConvoysInFlames implements GameModule {
  static final String ID = "convoys-in-flames";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void register(Registrar registrar) {
    Escorts.register(registrar);
    Raiders.register(registrar);
    Tankers.register(registrar);
    SpecialSubmarines.register(registrar);
    Missiles.register(registrar);
    registrar.windUp(
        play -> {
          Tankers.refit(play);
          new Flotillas(play).commission();
        });
    registrar.windDown(
        play -> {
          Tankers.revert(play);
          new Flotillas(play).layUp();
        });
  }

  /** A figure from the rule's table. */
  static Data figure(State state, String key) {
    return state.content().get("tables/" + ID).get(key);
  }
}
