package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.naval.Naval;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;

/** The staff's choices in a naval battle. The test plays the USA, and loads the dice. */
class SeaBattleTest {
  /** A game in which the USA is to sail from Frisco, and the staff plays Japan. */
  private static TestGame usaToSail(String units) {
    return SeaDrill.war(units)
        .set("initiative", Data.map("first", "allies"))
        .setUp(new LandModule(), new NavalModule())
        .install(new GeneralAi(new GeneralStaff()))
        .ai("axis", "staff")
        .start()
        .skipTo(Decisions.ACTION)
        .answer(Answer.one(Impulse.NAVAL))
        .skipTo(Naval.MOVE);
  }

  @Test
  void itTriesToInterceptAWeakerForce() {
    TestGame game = usaToSail("a japan battleship 8-6 @ Middle # 4\nx usa cruiser 3-6 @ Frisco");

    game.answer(Answer.assign(List.of("x"), "west:1"));

    assertThat(game.events(Naval.INTERCEPT)).hasSize(1);
  }

  @Test
  void itLetsAStrongerForcePass() {
    TestGame game = usaToSail("a japan cruiser 3-6 @ Middle # 4\nx usa battleship 9-6 @ Frisco");

    game.answer(Answer.assign(List.of("x"), "west:1"));

    assertThat(game.events(Naval.INTERCEPT)).isEmpty();
  }

  @Test
  void itDoesNotSearchForAStrongerForce() {
    SeaDrill drill =
        SeaDrill.japan(
            """
            a japan cruiser 3-6 @ Middle # 4
            x usa battleship 9-6 @ Middle # 4
            s japan submarine 3-6 @ Tokyo
            c usa convoy 0-3 @ East # 0
            """);

    assertThat(drill.game().events(Naval.SEARCHED))
        .isNotEmpty()
        .noneMatch(it -> it.text().contains("Middle"));
  }

  @Test
  void outmatchedShipsBreakOffAfterTheFirstRound() {
    TestGame game =
        usaToSail(
            """
            a japan battleship 2-6 defence=0 @ Middle # 4
            b japan battleship 2-6 defence=0 @ Middle # 4
            c japan battleship 2-6 defence=0 @ Middle # 4
            x usa battleship 11-6 defence=0 @ Frisco
            y usa battleship 11-6 defence=0 @ Frisco
            """);
    game.dice("", 4, 4);

    game.answer(Answer.assign(List.of("x", "y"), "middle:4")).skipTo(Naval.SEARCH);
    game.answer(Answer.assign(List.of("x"), "middle"));
    game.skipUntil(() -> Impulse.of(game.state()).number() > 1);

    assertThat(game.events(Naval.COMBAT)).hasSize(1);
    assertThat(game.events(Naval.WITHDRAW).get(0).text()).startsWith("Japan withdraws");
  }
}
