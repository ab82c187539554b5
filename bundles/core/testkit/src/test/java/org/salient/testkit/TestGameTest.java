package org.salient.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;

class TestGameTest {
  private final TestGame game =
      TestGame.setUp()
          .scenario(Data.map("seats", Data.list(Data.map("id", "red"))))
          .rule(
              "dicing",
              rules ->
                  rules.append(
                      "",
                      Step.turns("turn", "Turn", Step.leaf("throw", "Throw", TestGameTest::dice))))
          .start();

  private static void dice(Play play) {
    Form form = Form.pickOne(List.of(Option.of("roll", "Roll"), Option.of("fail", "Fail")));
    if (play.ask(Decision.of("throw", "red", "Well?", form)).option().equals("fail")) {
      throw new IllegalStateException("oops");
    }
    int total = play.roll("throw", 6) + play.get("dicing", "bonus").asInt(0);
    play.emit(Event.of("thrown", "Thrown.").with("total", total));
  }

  @Test
  void loadedDiceAndEditsShapeTheGameAndVerifyNoticesTheDice() {
    game.edit(play -> play.set("dicing", "bonus", 10))
        .reload()
        .skipUntil(() -> game.state().turn() == 2)
        .verify();

    game.dice("throw", 1, TestGame.HIGHEST).answer(Answer.one("roll")).answer(Answer.one("roll"));

    assertThat(game.events("thrown"))
        .extracting(event -> event.get("total").asInt())
        .endsWith(11, 16);
    assertThatThrownBy(game::verify).hasMessageContaining("'rolls'");
  }

  @Test
  void aRefusalOrAFaultFailsTheTest() {
    assertThatThrownBy(() -> game.answer(Answer.one("pass")))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("not one of the choices");
    assertThatThrownBy(() -> game.answer(Answer.one("fail")))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("dicing", "oops");
  }
}
