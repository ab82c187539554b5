package __package__;

import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.ai.Staff;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;

/** The shared staff, with one behaviour of its own. It serves every game: keep notes on the desk. */
@Component
public final class __Class__ implements Ai {
  private final Staff staff;

  @Activate
  public __Class__(@Reference Staff staff) {
    this.staff = staff;
  }

  @Override
  public String id() {
    return "__id__";
  }

  @Override
  public Answer decide(Decision decision, Desk desk) {
    return staff.decide(decision, desk, List.of(new Blitz()));
  }
}
