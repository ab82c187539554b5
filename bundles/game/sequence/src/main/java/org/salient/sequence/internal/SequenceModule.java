package org.salient.sequence.internal;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.model.Decisions;
import org.salient.model.Events;

/** The skeleton of the game. The services and optional rules hang their steps on it. */
@Component
public final class SequenceModule implements GameModule {
  /** The module's id, and the name of its table. */
  static final String ID = "sequence";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void register(Registrar registrar) {
    registrar.append("", SequenceOfPlay.setUp());
    registrar.append("", SequenceOfPlay.turn());
    registrar.on(Events.CONTROL_CHANGED, Victory::reportCity);
    registrar.advise(Decisions.REINFORCE, Reinforcements::advise);
    for (String kind :
        List.of(Decisions.SET_UP, Decisions.REROLL, Decisions.MOVE_FIRST, Decisions.ACTION)) {
      // These work out the best answer as their default.
      registrar.advise(kind, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
    }
    Awards.register(registrar);
    Reports.register(registrar);
  }
}
