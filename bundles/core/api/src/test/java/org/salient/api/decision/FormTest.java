package org.salient.api.decision;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.salient.api.State;
import org.salient.api.data.Data;

class FormTest {
  /** No form reads the state itself; it only hands it on. */
  private static final State STATE =
      (State)
          Proxy.newProxyInstance(
              State.class.getClassLoader(),
              new Class<?>[] {State.class},
              (proxy, method, arguments) -> {
                throw new AssertionError(method);
              });

  private static final List<Option> ABC =
      List.of(Option.of("a", "A").with("max", 1), Option.of("b", "B"), Option.of("c", "C"));
  private static final Form.Assign ASSIGN =
      Form.assign(
          ABC, (state, units) -> units.contains("a") ? List.of() : List.of(Option.of("x", "X")));
  private static final List<Form> FORMS =
      List.of(
          Form.pickOne(ABC),
          Form.pickSome(ABC, 1, 2),
          Form.order(ABC),
          Form.allot(ABC, 2, 4),
          ASSIGN,
          ASSIGN.required());

  @Test
  void defaultAndRandomAnswersAreLegal() {
    Random random = new Random(1);
    for (Form form : FORMS) {
      assertThat(form.objection(STATE, form.defaultAnswer(STATE))).isEmpty();
      for (int i = 0; i < 100; i++) {
        assertThat(form.objection(STATE, form.randomAnswer(STATE, random))).isEmpty();
      }
    }
  }

  @Test
  void answersOfTheWrongShapeAreRefusedNotThrown() {
    for (Form form : FORMS) {
      for (Data junk :
          List.of(Data.NULL, Data.of(7), Data.list(Data.EMPTY_MAP), Data.map("a", "b"))) {
        assertThat(form.objection(STATE, Answer.of(junk)))
            .as("%s to %s", junk, form.id())
            .isPresent();
      }
    }
  }

  @Test
  void refusalsSayWhatIsWrong() {
    assertThat(Form.pickSome(ABC, 1, 2).objection(STATE, Answer.list(List.of("a", "b", "c"))))
        .contains("Choose at most 2, not 3.");
    assertThat(Form.order(ABC).objection(STATE, Answer.list(List.of("a", "a", "b"))))
        .contains("'a' is chosen twice.");
    assertThat(Form.allot(ABC, 2, 2).objection(STATE, Answer.allot(Map.of("a", 2))))
        .contains("Give A at most 1, not 2.");
    assertThat(ASSIGN.objection(STATE, Answer.assign(List.of("a"), "x")))
        .contains("'x' is not open to those units.");
    assertThat(ASSIGN.required().objection(STATE, Answer.DONE)).contains("This cannot be skipped.");
  }

  @Test
  void aJudgeSpeaksFirstButCannotAdmitAStranger() {
    Form judged =
        ASSIGN.judgedBy(
            (state, answer) -> Optional.of("Too far.").filter(why -> answer.target().equals("y")));

    assertThat(judged.objection(STATE, Answer.assign(List.of("z"), "y"))).contains("Too far.");
    assertThat(judged.objection(STATE, Answer.assign(List.of("z"), "x")))
        .contains("'z' is not one of the choices.");
  }

  @Test
  void onlyAFormWithNoChoiceAnswersItself() {
    assertThat(FORMS).allMatch(form -> form.onlyAnswer().isEmpty());
    assertThat(Form.pickSome(ABC, 3, 3).onlyAnswer()).contains(Answer.list(List.of("a", "b", "c")));
    assertThat(Form.allot(ABC.subList(0, 1), 1, 5).onlyAnswer())
        .contains(Answer.allot(Map.of("a", 1)));
  }
}
