package org.salient.baseline.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;

/** Gives any legal answer. It knows only the forms, and so can play a stranger's module. */
@Component
public final class RandomAi implements Ai {
  private static final int DRAWS = 20;
  private static final int COMPANIONS_TRIED = 4;
  private static final long WORK_PER_DRAW = 100;

  @Override
  public String id() {
    return "random";
  }

  @Override
  public Answer decide(Decision decision, Desk desk) {
    for (int draw = 0; draw < DRAWS; draw++) {
      desk.spend(WORK_PER_DRAW);
      Answer answer = decision.form().randomAnswer(desk.state(), desk.random());
      if (desk.check(answer).isEmpty()) {
        desk.explain("Drawn at random.");
        return decision.form() instanceof Form.Assign form && !answer.isDone()
            ? withCompanions(answer, form, desk)
            : answer;
      }
    }
    desk.explain("The rules refused every answer drawn, so this is the default.");
    return decision.defaultAnswer(desk.state());
  }

  /** Sends some other units along, so that stacks move and attacks are joint ones too. */
  private static Answer withCompanions(Answer order, Form.Assign form, Desk desk) {
    RandomGenerator random = desk.random();
    List<Option> others = new ArrayList<>(form.options());
    others.removeIf(unit -> order.units().contains(unit.id()));
    Answer joint = order;
    for (int tried = 0; tried < COMPANIONS_TRIED && !others.isEmpty(); tried++) {
      desk.spend(WORK_PER_DRAW);
      List<String> units = new ArrayList<>(joint.units());
      units.add(others.remove(random.nextInt(others.size())).id());
      Answer larger = Answer.assign(units, order.target());
      if (desk.check(larger).isEmpty()) {
        joint = larger;
      }
    }
    return joint;
  }
}
