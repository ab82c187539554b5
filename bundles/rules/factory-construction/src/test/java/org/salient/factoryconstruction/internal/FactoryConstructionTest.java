package org.salient.factoryconstruction.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.wartest.TestEmpire.plan;
import static org.salient.wartest.TestEmpire.skipTo;
import static org.salient.wartest.TestEmpire.skipToTurn;
import static org.salient.wartest.TestEmpire.statistic;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.Event;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.economy.internal.EconomyModule;
import org.salient.land.internal.LandModule;
import org.salient.model.air.Air;
import org.salient.model.air.Bombing;
import org.salient.model.economy.Economy;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestEmpire;
import org.salient.wartest.TestWar;

class FactoryConstructionTest {
  private static final String RULE = "factory-construction";
  private static final String GERMANY = "germany";

  private static TestSetup setUp(TestWar war) {
    return war.set("modules", Data.map("economy", Data.map("multiples", Data.map(GERMANY, 4))))
        .unit("spare", "germany militia corps 2-2", "pool force")
        .setUp(new LandModule(), new NavalModule(), new EconomyModule(), new FactoryConstruction());
  }

  private static List<String> options(TestGame game) {
    return game.decision().form().options().stream().map(Option::id).toList();
  }

  private static TestGame bombBerlin(TestGame game, int stars) {
    Event raid =
        Event.of(Air.STRATEGIC_BOMBING, "A raid.").with("hex", "24,2").with("stars", stars);
    return game.edit(play -> play.emit(raid.with("hits", Data.map(Bombing.FACTORIES, 1))));
  }

  private static int outOfUse(TestGame game) {
    return statistic(plan(game, GERMANY), "factories-out-of-use");
  }

  @Test
  void aFactoryCostsEightAndTakesFourTurns() {
    TestGame game = skipTo(setUp(TestEmpire.war()).rule(RULE).start(), GERMANY, Economy.BUILD);
    game.answer(Answer.one("project:factory"));
    assertThat(options(game))
        .as("Berlin has two blue already")
        .containsExactlyInAnyOrder("22,2", "23,2", "26,2");

    game.reload().answer(Answer.one("26,2"));

    assertThat(game.decision().details().get("points").asInt()).isEqualTo(4);
    assertThat(outOfUse(skipToTurn(game, 4))).isEqualTo(1);
    assertThat(outOfUse(skipToTurn(game, 5))).isZero();
    assertThat(statistic(plan(game.verify(), GERMANY), "factories-controlled")).isEqualTo(4);
  }

  @Test
  void withTheRuleOffNothingIsBuiltOrDestroyed() {
    TestGame game = bombBerlin(setUp(TestEmpire.war()).start(), 1);

    assertThat(outOfUse(game)).isZero();
    assertThat(options(skipTo(game, GERMANY, Economy.BUILD)))
        .noneMatch(id -> id.startsWith("project"));
  }

  @Test
  void aStarDestroysAFactoryAndItsRepairCostsFourAndTakesTwoTurns() {
    TestGame game = setUp(TestEmpire.war()).rule(RULE).start();
    assertThat(outOfUse(bombBerlin(game, 0))).isZero();
    assertThat(outOfUse(bombBerlin(game, 1))).isEqualTo(1);

    skipTo(skipToTurn(game, 2), GERMANY, Economy.BUILD)
        .answer(Answer.one("project:factory-repair"));

    assertThat(game.decision().details().get("points").asInt()).isEqualTo(8 - 4);
    assertThat(outOfUse(skipToTurn(game, 3))).isEqualTo(1);
    assertThat(outOfUse(skipToTurn(game, 4))).isZero();
  }

  @Test
  void aSuppliedUnitMayWreckCapturedBlueFactoriesButNotRed() {
    TestWar war =
        TestEmpire.war()
            .powers(GERMANY, "ussr")
            .set("control", Data.map(GERMANY, Data.map("hexes", List.of("27-29,2"))))
            .unit("occupier", "germany infantry corps 4-3", "Moscow");
    TestGame game = setUp(war).rule(RULE).start().skipTo("wreck-factories");
    assertThat(options(game)).containsExactly("moscow-factory-2");

    game.answer(game.decision().defaultAnswer(game.state()));

    assertThat(game.events("factory-destroyed")).hasSize(1);
  }
}
