package org.salient.staff.internal;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.ai.Staff;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.script.Interpreter;

/** The AI of a power that has none of its own, and the player for every AI that has no Java. */
@Component
public final class GeneralAi implements Ai, Interpreter {
  private final Staff staff;

  @Activate
  public GeneralAi(@Reference Staff staff) {
    this.staff = staff;
  }

  @Override
  public Optional<Ai> ai() {
    return Optional.of(this);
  }

  @Override
  public String id() {
    return "staff";
  }

  @Override
  public Answer decide(Decision decision, Desk desk) {
    return staff.decide(decision, desk, List.of());
  }
}
