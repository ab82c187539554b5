package org.salient.kamikazes.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestSea;

class KamikazesTest {
  private static final Answer BETTY = Answer.list(List.of("betty"));

  /** Japan's aircraft have found an American ship. */
  private static TestGame strike(String ship, int aircraftCost) {
    String aircraft = "japan naval-bomber air-to-sea=3 range=20 box=3 cost=" + aircraftCost;
    return TestSea.war()
        .unit("betty", aircraft, "East")
        .unit("nell", aircraft, "East")
        .unit("ship", "usa " + ship + " box=1", "East")
        .setUp()
        .install("land")
        .rule(Kamikazes.ID)
        .start()
        .skipTo(Decisions.ACTION)
        .pick(Impulse.AIR)
        .skipTo(Naval.SEARCH)
        .dice("naval-search", 3, 2, 10, 10)
        .assign("east", "nell")
        .skipTo(Kamikazes.KAMIKAZE);
  }

  private static TestGame fightOn(TestGame game) {
    return game.skipUntil(() -> NavalCombat.of(game.state()).current().isEmpty());
  }

  private static int factors(TestGame game) {
    return game.events(Naval.SALVO).get(0).get("factors").asInt();
  }

  private static boolean lives(TestGame game, String id) {
    return Board.of(game.state()).unit(id).isOnMap();
  }

  @Test
  void aKamikazeCountsTwiceAndIsLost() {
    TestGame game = strike("cruiser 3-5 defence=6 anti-air=0", 2).reload();
    assertThat(
            game.decision().preview(game.state(), BETTY).orElseThrow().data().get("title").asText())
        .startsWith("9 factors");

    fightOn(game.answer(BETTY));
    assertThat(factors(game)).isEqualTo(9);
    assertThat(lives(game, "betty")).isFalse();
    assertThat(lives(game, "nell")).isTrue();
  }

  @Test
  void byDefaultNobodyDoesIt() {
    TestGame game = fightOn(strike("cruiser 3-5 defence=6 anti-air=0", 2));

    assertThat(factors(game)).isEqualTo(6);
    assertThat(lives(game, "betty")).isTrue();
  }

  @Test
  void aisSpendAircraftOnlyOnShipsThatAreWorthThem() {
    assertThat(
            strike("battleship 8-5 defence=6 cost=5 count=3", 1).advice().orElseThrow().options())
        .isNotEmpty();
    assertThat(
            strike("cruiser 2-5 defence=6 cost=1 anti-air=0", 3).advice().orElseThrow().options())
        .isEmpty();
  }
}
