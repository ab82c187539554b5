package org.salient.commonwealth.internal;

import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.ai.Staff;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;

/** Plays the Commonwealth by the doctrine in this bundle. */
@Component
public final class CommonwealthAi implements Ai {
  private final Staff staff;

  @Activate
  public CommonwealthAi(@Reference Staff staff) {
    this.staff = staff;
  }

  @Override
  public String id() {
    return "commonwealth";
  }

  @Override
  public Answer decide(Decision decision, Desk desk) {
    return staff.decide(decision, desk, List.of());
  }
}
