package org.salient.fractionalodds.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class FractionalOddsTest {
  private static double worth(TestGame game, int attack, int defence) {
    return LandCombat.of(game.state())
        .chances(attack, defence, CombatTable.ASSAULT, 0, 0)
        .expected(CombatResult::worth);
  }

  @ParameterizedTest(name = "{0} against {1}")
  @CsvSource({
    "17, 5, 3, 4, 0.4",
    "15, 5, 3, 4, 0",
    "39, 10, 3, 4, 0.9",
    "61, 20, 3, 4, 0",
    "7, 4, 1.5, 2, 0.5",
    "3, 4, 0.5, 1, 0.5",
    "10, 3, 3, 4, 0.3"
  })
  void oddsBetweenColumnsMixTheTwo(
      int attack, int defence, double lower, int upper, double chance) {
    TestGame game = TestWar.onPlain().start(new LandModule(), new FractionalOdds());
    double low = worth(game, (int) (2 * lower), 2);
    double high = worth(game, upper, 1);
    assertThat(worth(game, attack, defence)).isEqualTo(low);

    game.switchOn("fractional-odds").skipUntil(() -> game.isOn("fractional-odds"));
    assertThat(worth(game, attack, defence)).isCloseTo(low + chance * (high - low), within(1e-9));

    game.switchOff("fractional-odds").skipUntil(() -> !game.isOn("fractional-odds"));
    assertThat(worth(game, attack, defence)).isEqualTo(low);
  }

  @Test
  void theChanceIsShownAndRolled() {
    TestGame game =
        TestWar.on(TestWar.plain().city("Posen", "3,2").build())
            .unit("a", "germany infantry corps 17-4", "5,2")
            .unit("s", "ussr infantry corps 5-3", "6,2")
            .setUp(new LandModule(), new FractionalOdds())
            .rule("fractional-odds")
            .dice("land-combat", TestGame.HIGHEST)
            .start()
            .skipTo(Land.ATTACK);
    Answer attack = Answer.assign(List.of("a"), "6,2");

    assertThat(
            game.decision()
                .preview(game.state(), attack)
                .orElseThrow()
                .data()
                .get("lines")
                .asList())
        .contains(
            Data.map(
                "label",
                "Fractional odds",
                "value",
                "40% for the next column",
                "module",
                "fractional-odds"));
    game.answer(attack).answer(Answer.one(CombatTable.BLITZ));
    assertThat(game.events(Land.COMBAT).get(0).text()).contains("rolled 10 with +1 column");
  }
}
