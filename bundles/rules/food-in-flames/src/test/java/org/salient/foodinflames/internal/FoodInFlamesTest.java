package org.salient.foodinflames.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.wartest.TestEmpire.plan;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.WhatIf;
import org.salient.api.data.Data;
import org.salient.economy.internal.EconomyModule;
import org.salient.forces.internal.ForcesModule;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Units;
import org.salient.model.economy.Item;
import org.salient.model.economy.Plan;
import org.salient.model.economy.Production;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Convoys;
import org.salient.naval.internal.NavalModule;
import org.salient.scenarios.internal.ScenariosModule;
import org.salient.sequence.internal.SequenceModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestEmpire;
import org.salient.wartest.TestWar;
import org.salient.world.internal.WorldModule;

class FoodInFlamesTest {
  private static final String CW = "commonwealth";

  /** Both Canadian resources can sail, and so many from the east. Persia sends nothing. */
  private static TestSetup war(TestWar war, int chains) {
    TestEmpire.convoys(war, "west", CW, "Atlantic", "Atlantic");
    for (int chain = 0; chain < chains; chain++) {
      TestEmpire.convoys(war, "east" + chain + "-", CW, "Indian Ocean", "Cape", "Biscay");
    }
    return war.setUp(new LandModule(), new NavalModule(), new EconomyModule(), new FoodInFlames())
        .document("tables/trade", Data.map("persian-oil", Data.map("oil", 0)));
  }

  @ParameterizedTest
  @CsvSource({"0, 3, 3", "1, 4, 5", "2, 5, 7", "3, 6, 9", "4, 6, 9"})
  void eachDominionEarnsOnePointAndNoMore(int chains, int off, int on) {
    assertThat(plan(war(TestEmpire.war(), chains).start(), CW).productionPoints()).isEqualTo(off);
    assertThat(
            plan(war(TestEmpire.war(), chains).rule("food-in-flames").start(), CW)
                .productionPoints())
        .isEqualTo(on);
  }

  @Test
  void theBonusComesBeforeTheMultiple() {
    Plan plan =
        plan(war(TestEmpire.war().set("start", "1940-05"), 3).rule("food-in-flames").start(), CW);

    assertThat(TestEmpire.statistic(plan, "food-bonus")).isEqualTo(3);
    assertThat(plan.buildPoints()).as("9 x 0.75").isEqualTo(7);
  }

  @Test
  void aFactoryOutsideBritainEarnsNothing() {
    WorldMap map =
        TestEmpire.world()
            .place("Calcutta", "15,4", it -> it.city().factories(1, 0))
            .rail("15,4 16,4")
            .build();
    TestGame game = war(TestWar.on(map).powers("germany", CW), 0).rule("food-in-flames").start();

    assertThat(plan(game, CW).productionPoints()).isEqualTo(4);
  }

  @Test
  void inTheAtlanticSinkingTheChainFromAustraliaTakesItsBonusAway() {
    TestGame game =
        TestGame.setUp()
            .install(
                new WorldModule(), new ForcesModule(), new ScenariosModule(), new SequenceModule())
            .install(new LandModule(), new NavalModule(), new EconomyModule(), new FoodInFlames())
            .rule("food-in-flames")
            .scenario("atlantic")
            .start();
    assertThat(plan(game, CW).tagged("food-bonus")).hasSize(3);
    WhatIf state = game.state();
    Board board = Board.of(state);

    Convoys.of(state)
        .in(board.map().seaAreas().named("South Indian Ocean"))
        .forEach(it -> Units.destroy(state, it));

    assertThat(Production.of(state).plan(board.powers().get(CW)).tagged("food-bonus"))
        .extracting(Item::id)
        .containsExactly("food-india", "food-south-africa");
  }

  @Test
  void sinkingAChainTakesTheBonusAway() {
    TestGame game = war(TestEmpire.war(), 1).start().switchOn("food-in-flames");
    TestEmpire.skipToTurn(game, 3).skipTo(Decisions.ACTION);
    int earned = game.events("food-bonus").size();
    assertThat(earned).isPositive();

    game.edit(play -> Units.destroy(play, Board.of(play).unit("east0-1")));

    assertThat(TestEmpire.skipToTurn(game, 4).events("food-bonus")).hasSize(earned);
  }
}
