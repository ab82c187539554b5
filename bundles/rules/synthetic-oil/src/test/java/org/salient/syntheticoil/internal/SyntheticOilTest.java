package org.salient.syntheticoil.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.wartest.TestEmpire.plan;
import static org.salient.wartest.TestEmpire.skipTo;
import static org.salient.wartest.TestEmpire.skipToTurn;
import static org.salient.wartest.TestEmpire.statistic;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.Event;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.economy.internal.EconomyModule;
import org.salient.factoryconstruction.internal.FactoryConstruction;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Decisions;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.air.Air;
import org.salient.model.air.Bombing;
import org.salient.model.economy.Economy;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestEmpire;

class SyntheticOilTest {
  private static final String RULE = "synthetic-oil";
  private static final String GERMANY = "germany";
  private static final Answer PLANT = Answer.one("project:" + RULE);

  private static TestSetup setUp(String start) {
    return TestEmpire.war()
        .powers(GERMANY, "ussr")
        .set("start", start)
        .set("modules", Data.map("economy", Data.map("multiples", Data.map(GERMANY, 10))))
        .unit("spare", "germany militia corps 2-2", "pool force")
        .setUp(
            new LandModule(),
            new NavalModule(),
            new EconomyModule(),
            new SyntheticOil(),
            new FactoryConstruction());
  }

  private static TestGame withPlantAtEssen() {
    TestGame game = skipTo(setUp("1941-05").rule(RULE).start(), GERMANY, Economy.BUILD);
    return game.answer(PLANT).answer(Answer.one("26,2"));
  }

  private static Event raid(String hex) {
    return Event.of(Air.STRATEGIC_BOMBING, "A raid.")
        .with("hex", hex)
        .with("stars", 1)
        .with("hits", Data.map(Bombing.OIL, 1));
  }

  @Test
  void aPlantCostsSevenAndYieldsOneOilAfterFourTurns() {
    TestGame game = withPlantAtEssen();

    assertThat(game.decision().details().get("points").asInt()).isEqualTo(30 - 7);
    assertThat(game.events("synthetic-oil-built")).hasSize(1);
    assertThat(statistic(plan(skipToTurn(game, 4), GERMANY), RULE)).isZero();
    assertThat(statistic(plan(skipToTurn(game.reload(), 5), GERMANY), RULE)).isEqualTo(1);
  }

  @Test
  void aPlantCanBeBombedAndCaptured() {
    TestGame game = skipToTurn(withPlantAtEssen(), 5).skipTo(Decisions.ACTION);
    Power germany = Powers.of(game.state()).get(GERMANY);
    int essen = Board.of(game.state()).map().locate("Essen");
    assertThat(game.state().query(Bombing.TARGETS, germany, List.of()))
        .contains(new Bombing.Target(essen, Bombing.OIL, 1));
    game.edit(play -> play.emit(raid("26,2")));
    assertThat(statistic(plan(game, GERMANY), RULE)).isZero();

    skipToTurn(game, 6)
        .skipTo(Decisions.ACTION)
        .edit(play -> Control.set(play, essen, Powers.of(play).get("ussr")));

    assertThat(statistic(plan(game, "ussr"), RULE)).isEqualTo(1);
  }

  @Test
  void germanyHasTwoPlantsIn1939AndNoneWithTheRuleOff() {
    assertThat(skipTo(setUp("1939-09").start(), GERMANY, Economy.BUILD).refusal(PLANT)).isPresent();

    TestGame game = skipTo(setUp("1939-09").rule(RULE).start(), GERMANY, Economy.BUILD);
    game.answer(PLANT).answer(Answer.one("26,2")).answer(PLANT).answer(Answer.one("22,2"));

    assertThat(game.refusal(PLANT)).isPresent();
  }

  @ParameterizedTest(name = "synthetic oil {0}, factory construction {1}")
  @CsvSource({"false,false,0", "true,false,0", "false,true,0", "true,true,1"})
  void bombingDestroysOilOnlyWithBothRules(boolean synthetic, boolean construction, int destroyed) {
    TestSetup setUp = setUp("1941-05");
    if (synthetic) {
      setUp.rule(RULE);
    }
    if (construction) {
      setUp.rule("factory-construction");
    }
    TestGame game = setUp.start().edit(play -> play.emit(raid("23,2")));
    assertThat(statistic(plan(game, GERMANY), "oil-out-of-use")).isEqualTo(1);

    assertThat(statistic(plan(skipToTurn(game, 2), GERMANY), "oil-out-of-use"))
        .isEqualTo(destroyed);
    assertThat(
            skipTo(game, GERMANY, Economy.BUILD)
                .refusal(Answer.one("project:oil-repair"))
                .isEmpty())
        .isEqualTo(destroyed > 0);
  }
}
