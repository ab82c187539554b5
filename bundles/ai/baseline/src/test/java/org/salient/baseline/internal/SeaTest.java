package org.salient.baseline.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.land.Land;
import org.salient.model.naval.Naval;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

class SeaTest {
  private static TestSetup setUp(TestWar war) {
    return war.setUp(new LandModule(), new NavalModule()).install(new RandomAi(), new GreedyAi());
  }

  private static TestWar landing() {
    return TestSea.war()
        .unit("t", "japan transport 0-5", "Tokyo")
        .unit("b", "japan battleship 8-6 bombard=5", "Tokyo")
        .unit("m", "japan marine corps 6-3", "Tokyo");
  }

  @Test
  void greedyInvadesAWeakObjectiveUnderItsGuns() {
    TestGame game = setUp(landing()).ai("axis", "greedy").start();

    game.skipUntil(() -> !game.events(Land.COMBAT).isEmpty());

    assertThat(game.events(Naval.INVASION).get(0).text()).contains("Midway");
    assertThat(game.events(Naval.BOMBARD)).isNotEmpty();
  }

  @Test
  void greedyLeavesAStrongObjectiveAlone() {
    TestWar war = landing().unit("x", "usa garrison corps 5-0", "Midway");

    TestGame game = setUp(war).ai("axis", "greedy").start().skipTo(Decisions.ACTION);

    assertThat(game.events(Naval.MOVE)).noneMatch(move -> move.text().contains("East"));
  }

  @Test
  void greedyShipsIdleTroopsToAnObjectiveInDanger() {
    TestWar war =
        TestSea.war()
            .unit("t", "japan transport 0-5", "Tokyo")
            .unit("i", "japan infantry corps 2-3", "Tokyo")
            .unit("x", "usa garrison corps 5-0", "Midway");

    TestGame game = setUp(war).ai("axis", "greedy").start().skipTo(Decisions.ACTION);

    assertThat(game.events(Naval.MOVE).get(0).text()).contains("Truk");
    assertThat(Board.of(game.state()).unit("i").hex())
        .isEqualTo(Board.of(game.state()).map().locate("Truk"));
  }

  @Test
  void greedySendsItsSubmarinesAfterConvoys() {
    TestWar war =
        TestSea.war()
            .unit("s", "japan submarine 4-6", "Tokyo")
            .unit("c", "usa convoy 0-3 box=0", "East");

    TestGame game = setUp(war).ai("axis", "greedy").start().skipTo(Decisions.ACTION);

    assertThat(game.events(Naval.MOVE).get(0).text()).contains("East, box 3");
    assertThat(game.events(Naval.SEARCHED)).isNotEmpty();
  }

  @Test
  void randomSailsAndFinishesAWarAtSea() {
    TestWar war =
        landing()
            .unit("s", "japan submarine 4-6", "Tokyo")
            .unit("x", "usa carrier 1-6 air-group=4", "Frisco")
            .unit("y", "usa cruiser 3-6", "Frisco")
            .unit("c", "usa convoy 0-3 box=0", "East");

    TestGame game = setUp(war).ai("axis", "random").ai("allies", "random").start();

    assertThat(game.verdict().isNull()).isFalse();
    assertThat(game.events(Naval.MOVE)).isNotEmpty();
  }
}
