package org.salient.scstransport.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.naval.Naval;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

class ScsTransportTest {
  private static TestGame start(TestWar war, boolean on) {
    TestSetup setUp = war.setUp(new LandModule(), new NavalModule(), new ScsTransport());
    return (on ? setUp.rule("scs-transport") : setUp).start().answer(Answer.one("combined"));
  }

  @ParameterizedTest
  @CsvSource({
    "true, cruiser, marine division, true",
    "true, battleship, infantry division, true",
    "false, cruiser, marine division, false",
    "true, cruiser, infantry corps, false",
    "true, cruiser, motorised division, false",
    "true, carrier, infantry division, false",
    "true, submarine, infantry division, false"
  })
  void aWarshipCarriesOneFootDivision(boolean on, String ship, String cargo, boolean allowed) {
    TestWar war =
        TestSea.war()
            .unit("ship", "japan " + ship + " 3-6", "Tokyo")
            .unit("cargo", "japan " + cargo + " 2-3", "Tokyo");
    assertThat(start(war, on).refusal(Answer.assign(List.of("ship", "cargo"), "east:2")).isEmpty())
        .isEqualTo(allowed);
  }

  @Test
  void oneSquadronInvadesTwoBeachesAtOnce() {
    TestWar war =
        TestSea.war()
            .unit("ca", "japan cruiser 3-6 count=2", "Tokyo")
            .unit("snlf", "japan marine division 3-3 count=2", "Tokyo")
            .set("surprise", Data.map("usa", "japan"));
    TestGame game = start(war, true).dice("land-combat", TestGame.HIGHEST, TestGame.HIGHEST);
    game.answer(Answer.assign(List.of("ca-1", "ca-2", "snlf-1", "snlf-2"), "east:3"))
        .skipTo(Naval.INVADE);
    assertThat(game.advice()).contains(Answer.assign(List.of("snlf-1"), "14,3"));
    game.answer(game.advice().orElseThrow()).answer(Answer.assign(List.of("snlf-2"), "15,3"));
    Board board = Board.of(game.skipTo(Decisions.ACTION).state());
    assertThat(board.units(List.of("snlf-1", "snlf-2")))
        .extracting(unit -> board.map().grid().name(unit.hex()))
        .containsExactly("14,3", "15,3");
  }
}
