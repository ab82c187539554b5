package org.salient.limitedoverseassupply.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.land.Supply;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

class LimitedOverseasSupplyTest {
  private static TestWar island() {
    return TestSea.war().unit("garrison", "japan infantry corps 3-2", "Truk");
  }

  private static TestSetup setUp(TestWar war) {
    return war.setUp(new LandModule(), new NavalModule(), new LimitedOverseasSupply());
  }

  private static boolean isSupplied(TestGame game) {
    return Supply.of(game.state()).isSupplied(Board.of(game.state()).unit("garrison"));
  }

  @ParameterizedTest
  @CsvSource({
    "japan convoy, japan convoy, true",
    "japan convoy, japan transport, true",
    "japan convoy, japan cruiser, false",
    "japan submarine, japan convoy, false",
    "usa convoy, japan convoy, false"
  })
  void everyAreaNeedsALink(String west, String middle, boolean supplied) {
    TestWar war =
        island().unit("w", west + " 0-3 box=0", "West").unit("m", middle + " 0-3 box=0", "Middle");
    assertThat(isSupplied(setUp(war).rule("limited-overseas-supply").start())).isEqualTo(supplied);
  }

  @Test
  void switchingTheRuleOnCutsAnUnlinkedIsland() {
    TestGame game = setUp(island()).start();
    assertThat(isSupplied(game)).isTrue();
    game.switchOn("limited-overseas-supply").skipUntil(() -> game.isOn("limited-overseas-supply"));
    assertThat(isSupplied(game)).isFalse();
  }

  @Test
  void itsAdviceLaysTheChain() {
    TestWar war = island().unit("cp", "japan convoy 0-3 count=3", "Tokyo");
    TestGame game = setUp(war).rule("limited-overseas-supply").start().answer(Answer.one("naval"));
    game.answer(game.advice().orElseThrow()).answer(game.advice().orElseThrow());
    assertThat(isSupplied(game)).isTrue();
    assertThat(game.advice()).isEmpty();
  }
}
