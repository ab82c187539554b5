package org.salient.baseline.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.salient.api.Play;
import org.salient.api.data.Data;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.land.Land;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

class BaselineTest {

  private static TestSetup war(int defence) {
    return TestWar.on(
            TestWar.plain()
                .city("Posen", "4,2")
                .place("Minsk", "6,2", place -> place.city().objective())
                .build())
        .unit("a", "germany infantry corps 8-4", "3,2")
        .unit("b", "germany infantry corps 8-4", "3,2")
        .unit("guard", "germany garrison corps 2-0", "Berlin")
        .unit("post", "germany garrison corps 1-0", "5,2")
        .unit("x", "ussr infantry army " + defence + "-3", "6,2")
        .setUp(new LandModule())
        .install(new RandomAi(), new GreedyAi());
  }

  @Test
  void greedyMarchesOnTheObjectiveAndAttacksOnlyAtGoodOdds() {
    TestGame good = war(4).ai("axis", "greedy").start().skipTo(Decisions.ACTION);
    TestGame poor = war(6).ai("axis", "greedy").start().skipTo(Decisions.ACTION);

    assertThat(good.events(Land.COMBAT)).hasSize(1);
    assertThat(poor.events(Land.COMBAT)).isEmpty();
    Board board = Board.of(poor.state());
    assertThat(board.map().distance(board.unit("a").hex(), board.unit("x").hex())).isOne();
  }

  @Test
  void randomMovesAndAttacksAndFinishesAGame() {
    TestGame game = war(4).ai("axis", "random").ai("allies", "greedy").start();

    assertThat(game.verdict().has("winner")).isTrue();
    assertThat(game.events(Land.MOVE))
        .anyMatch(move -> move.get("power").asText().equals("germany"));
    assertThat(game.events(Land.COMBAT)).isNotEmpty();
  }

  @Test
  void randomAnswersAStrangersDecisionsWithinTheirRules() {
    TestGame game =
        war(4)
            .rule("stranger", registrar -> registrar.windUp(BaselineTest::askRiddles))
            .ai("axis", "random")
            .start();

    assertThat(game.state().get("stranger", "answers").asList())
        .hasSize(20)
        .doesNotContain(Data.of("banned"))
        .contains(Data.of("one"), Data.of("other"));
  }

  private static void askRiddles(Play play) {
    List<Option> options =
        List.of(Option.of("one", ""), Option.of("other", ""), Option.of("banned", ""));
    Decision riddle =
        Decision.of("riddle", "germany", "Which?", Form.pickOne(options))
            .checkedBy(
                (state, answer) ->
                    Optional.of("No.").filter(it -> answer.option().equals("banned")));
    Data answers = play.get("stranger", "answers").plus(play.ask(riddle).option());
    play.set("stranger", "answers", answers);
    if (answers.size() < 20) {
      play.again();
    }
  }
}
