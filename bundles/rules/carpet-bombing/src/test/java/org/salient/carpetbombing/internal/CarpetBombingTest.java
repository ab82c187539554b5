package org.salient.carpetbombing.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

class CarpetBombingTest {
  private static final String ID = CarpetBombing.ID;
  private static final Answer RAID = Answer.assign(List.of("a", "b"), "6,2");

  private static TestSetup setUp(String terrain, String bomber) {
    return TestWar.on(TestWar.plain().terrain(terrain, "6,2").city("Posen", "3,2").build())
        .unit("a", "germany heavy-bomber range=9 " + bomber, "Posen")
        .unit("b", "germany heavy-bomber range=9 " + bomber, "Posen")
        .unit("own", "germany infantry corps 5-4", "5,2")
        .unit("tanks", "ussr armour army 8-6", "6,2")
        .unit("foot", "ussr infantry army 4-3", "6,2")
        .setUp()
        .install("land", "air")
        .rule(ID);
  }

  private static TestGame start(TestSetup setUp) {
    return setUp.start().skipTo(Decisions.ACTION).pick(Impulse.AIR).skipTo(ID);
  }

  private static Unit unit(TestGame game, String id) {
    return Board.of(game.state()).unit(id);
  }

  @Test
  void aGoodRollDestroysTheUnitThatItsOwnerPicksAndSpendsTheOther() {
    TestGame game = start(setUp("clear", "strategic=8")).dice(ID, TestGame.HIGHEST).answer(RAID);
    game.skipTo(CarpetBombing.LOSSES).reload();

    assertThat(game.decision().seat()).isEqualTo("ussr");
    assertThat(game.advice()).contains(Answer.list(List.of("foot")));
    game.answer(Answer.list(List.of("tanks")));
    assertThat(unit(game, "tanks").isOnMap()).isFalse();
    assertThat(unit(game, "foot").isSpent()).isTrue();
    assertThat(unit(game, "a").isSpent()).isTrue();
  }

  @Test
  void aPoorRollDoesNothing() {
    TestGame game = start(setUp("clear", "strategic=8")).dice(ID, 1).answer(RAID);
    game.skipUntil(() -> !game.events(ID).isEmpty());

    assertThat(unit(game, "tanks").isSpent()).isFalse();
    assertThat(unit(game, "foot").isOnMap()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"clear, 3;4;3", "forest, 7;2;1"})
  void thePreviewGivesTheChancesAfterCover(String terrain, String tenths) {
    TestGame game = start(setUp(terrain, "strategic=8"));
    Data preview = game.decision().preview(game.state(), RAID).orElseThrow().data();

    assertThat(
            preview.get("odds").get(0).get("outcomes").asList().stream()
                .map(it -> it.get("weight").asText()))
        .containsExactly(tenths.split(";", -1));
  }

  @Test
  void tournamentCombatGivesTheMedian() {
    TestGame game =
        start(setUp("clear", "strategic=8").rule("tournament-combat"))
            .dice(ID, TestGame.HIGHEST)
            .answer(RAID);
    game.skipUntil(() -> !game.events(ID).isEmpty());

    assertThat(game.events(ID).get(0).get("losses").asInt()).isZero();
    assertThat(unit(game, "foot").isSpent()).isTrue();
  }

  @Test
  void aisSendHeavyBombersButKeepTacticalOnes() {
    assertThat(start(setUp("clear", "strategic=8 tactical=1")).advice().orElseThrow().target())
        .isEqualTo("6,2");
    assertThat(start(setUp("clear", "strategic=3 tactical=4")).advice()).contains(Answer.DONE);
  }
}
