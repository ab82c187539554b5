package org.salient.itests.web;

import java.util.List;
import java.util.Map;
import org.salient.api.Event;
import org.salient.api.GameModule;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.Step;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;

/** A stranger's rule, which asks one question in each form and puts the answers in the log. */
public final class StaffCollege implements GameModule {
  private static final List<Option> SUBJECTS =
      List.of(Option.of("maps", "Maps"), Option.of("rail", "Railways"), Option.of("mud", "Mud"));

  @Override
  public String id() {
    return "staff-college";
  }

  @Override
  public void register(Registrar registrar) {
    String motto = registrar.settings().get("motto").asText();
    registrar.before(
        "turn/action/impulse/choose-action",
        Step.leaf("exam", "Sit the exam", play -> examine(play, motto))
            .when(state -> state.get("exam", "sat").isNull()));
  }

  private static void examine(Play play, String motto) {
    Answer one = ask(play, "one", Form.pickOne(SUBJECTS));
    Answer some = ask(play, "some", Form.pickSome(SUBJECTS, 2, 2));
    Answer order = ask(play, "order", Form.order(SUBJECTS));
    Map<String, Integer> hours = ask(play, "allot", Form.allot(SUBJECTS, 3, 3)).amounts();
    List<Option> rooms = List.of(Option.of("attic", "Attic"), Option.of("cellar", "Cellar"));
    Answer room = ask(play, "assign", Form.assign(SUBJECTS, (state, picked) -> rooms).required());
    play.set("exam", "sat", true);
    String text =
        "%s: %s, %s, %s, %s, %s in the %s"
            .formatted(
                motto,
                one.option(),
                some.options(),
                order.options(),
                hours,
                room.units(),
                room.target());
    play.emit(Event.of("exam", text));
  }

  private static Answer ask(Play play, String name, Form form) {
    return play.ask(Decision.of("exam-" + name, "germany", "Question <b>" + name + "</b>", form));
  }
}
