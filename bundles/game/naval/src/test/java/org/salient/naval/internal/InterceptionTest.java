package org.salient.naval.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.naval.internal.Position.CRUISER;
import static org.salient.testkit.TestGame.HIGHEST;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.decision.Answer;
import org.salient.model.Units;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

class InterceptionTest {
  private static Position sailPast(int roll) {
    TestWar war =
        TestSea.war()
            .unit("mover", "japan battleship 6-5 count=2", "Tokyo")
            .unit("bystander", "japan" + CRUISER + " box=2", "Middle")
            .unit("picket", "usa" + CRUISER + " box=3 count=2", "Middle");
    return Position.of(war, "naval")
        .dice("intercept", roll)
        .give(Naval.MOVE, "mover-1 mover-2", "east:2");
  }

  @Test
  void aForceThatIsLetPassSailsOn() {
    Position sea = sailPast(1).pick(Naval.INTERCEPT, "pass");
    assertThat(sea.where("mover-1")).isEqualTo("east:2");
    assertThat(sea.unit("picket-1").isSpent()).isFalse();
  }

  @Test
  void aFailedTrySpendsThePicket() {
    Position sea = sailPast(4).pick(Naval.INTERCEPT, "picket-1");
    assertThat(sea.where("mover-1")).isEqualTo("east:2");
    assertThat(sea.unit("picket-1").isSpent()).isTrue();
  }

  @Test
  void aForceSailsOnIfAnEarlierTryHasSpentTheOnlyPicket() {
    TestWar war =
        TestSea.war()
            .unit("mover", "japan battleship 6-5 count=3", "Tokyo")
            .unit("picket", "usa" + CRUISER + " box=3", "Middle");
    Position sea = Position.of(war, "naval").dice("intercept", 10);
    sea.game.edit(
        play -> {
          Voyages.sail(play, Answer.assign(List.of("mover-1"), "east:2"), false);
          Voyages.sail(play, Answer.assign(List.of("mover-2"), "east:2"), false);
        });
    assertThat(sea.pick(Naval.INTERCEPT, "picket").where("mover-2")).isEqualTo("east:2");
  }

  @Test
  void anInterceptedForceMayStop() {
    Position sea = sailPast(3).pick(Naval.INTERCEPT, "picket-1").pick(Naval.INTERCEPTED, "stop");
    assertThat(sea.where("mover-1")).isEqualTo("middle:3");
    assertThat(sea.game.events(Naval.COMBAT)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"9, mover-1 mover-2", "1, bystander mover-1 mover-2"})
  void roundOneHasTheMoversAloneUnlessOthersFindTheEnemy(int roll, String engaged) {
    Position sea = sailPast(3).pick(Naval.INTERCEPT, "picket-1").dice("naval-search", roll);
    sea.pick(Naval.INTERCEPTED, "fight");
    assertThat(Units.ids(sea.battle().engaged("axis")))
        .containsExactlyInAnyOrder(engaged.split(" ", -1));
  }

  @Test
  void theSurvivorsSailOn() {
    Position sea = sailPast(3).pick(Naval.INTERCEPT, "picket-1").dice("naval-search", 9, 10, 10);
    sea.dice("naval-fire", 2, HIGHEST).dice("naval-defence", HIGHEST, 1);
    sea.pick(Naval.INTERCEPTED, "fight").pick(Naval.SURPRISE, "keep").pick(Naval.HIT, "mover-2");
    assertThat(sea.fightOn().where("mover-1")).isEqualTo("east:2");
    assertThat(sea.where("mover-2")).isEqualTo("Truk");
    assertThat(sea.game.decision().kind()).isEqualTo(Naval.MOVE);
  }

  @Test
  void aGameSavedAtAnyDecisionOfTheBattleResumesExactly() {
    List<TestGame> games = new ArrayList<>();
    for (int copy = 0; copy < 2; copy++) {
      Position sea = sailPast(3).pick(Naval.INTERCEPT, "picket-1").dice("naval-search", 9, 1, 1);
      games.add(
          sea.dice("naval-fire", 1, HIGHEST)
              .pick(Naval.INTERCEPTED, "fight")
              .pick(Naval.SURPRISE, "keep")
              .game);
    }
    TestGame unbroken = games.get(0);
    TestGame saved = games.get(1);
    Set<String> kinds = new HashSet<>();
    while (NavalCombat.of(unbroken.state()).current().isPresent()) {
      saved.reload();
      assertThat(saved.decision().details()).isEqualTo(unbroken.decision().details());
      kinds.add(saved.decision().kind());
      games.forEach(game -> game.answer(game.decision().defaultAnswer(game.state())));
      assertThat(saved.state().hash()).isEqualTo(unbroken.state().hash());
    }
    assertThat(kinds).contains(Naval.HIT, Naval.WITHDRAW);
    assertThat(saved.state().step()).isEqualTo(unbroken.state().step());
  }
}
