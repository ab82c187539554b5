package org.salient.savedresources.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.wartest.TestEmpire.plan;
import static org.salient.wartest.TestEmpire.skipTo;
import static org.salient.wartest.TestEmpire.skipToTurn;
import static org.salient.wartest.TestEmpire.statistic;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.salient.api.Event;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.economy.internal.EconomyModule;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Powers;
import org.salient.model.air.Air;
import org.salient.model.air.Bombing;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Pin;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestEmpire;
import org.salient.wartest.TestWar;

class SavedResourcesTest {
  private static final String RULE = "saved-resources";
  private static final String GERMANY = "germany";
  private static final String SAVE = "save-build-points";

  private static TestSetup setUp(TestWar war) {
    return war.set("modules", Data.map("economy", Data.map("multiples", Data.map(GERMANY, 4))))
        .unit("dear", "germany armour corps 9-6 cost=15", "pool force")
        .setUp(new LandModule(), new NavalModule(), new EconomyModule(), new SavedResources());
  }

  private static TestGame start() {
    return setUp(TestEmpire.war().powers(GERMANY, "ussr")).rule(RULE).start();
  }

  private static int at(TestGame game, Stock stock, String place) {
    return stock.at(game.state(), Board.of(game.state()).map().locate(place));
  }

  private static void pin(TestGame game, String power, Pin pin, String... oil) {
    skipTo(game, power, Economy.PLAN).answer(pin.answer(List.of(oil)));
  }

  @Test
  void withTheRuleOffUnspentPointsAreLost() {
    TestGame game = skipToTurn(setUp(TestEmpire.war()).start(), 2);

    assertThat(plan(game, GERMANY).buildPoints()).isEqualTo(12);
    assertThat(
            skipTo(game, GERMANY, Economy.PLAN)
                .refusal(Pin.of(Pin.DEFAULT, Pin.SAVE).answer(List.of("hanover-oil-1"))))
        .isPresent();
  }

  @Test
  void aHexHoldsFourForACityAndFourForAPortDoubledInACapital() {
    TestGame game = skipTo(start(), GERMANY, SAVE);

    assertThat(game.decision().form().options())
        .extracting(it -> it.label() + " " + it.details().get("max"))
        .containsExactly("Kiel 8", "Hanover 4", "Berlin 8", "Essen 4");
  }

  @Test
  void aHexReleasesOnlySoManyPointsAndKeepsThoseNotSpent() {
    TestGame game =
        skipTo(start(), GERMANY, SAVE).answer(Answer.allot(Map.of("24,2", 8, "26,2", 4)));
    assertThat(plan(skipToTurn(game.reload(), 2), GERMANY).buildPoints()).isEqualTo(12 + 4 + 2);

    skipToTurn(skipTo(game, GERMANY, Economy.BUILD).answer(Answer.one("new:armour:15:4")), 3)
        .verify();

    assertThat(at(game, Stock.POINTS, "Berlin") + at(game, Stock.POINTS, "Essen"))
        .isEqualTo(12 - 3);
  }

  @Test
  void pinnedOilIsSavedUpToTheCapacityAndFeedsAFactoryLater() {
    TestGame game = start();
    pin(game, "ussr", Pin.of(Pin.DEFAULT, Pin.SAVE).to("Baku"), "baku-oil-1", "baku-oil-2");
    assertThat(at(skipToTurn(game, 2), Stock.OIL, "Baku")).isEqualTo(2);
    assertThat(statistic(plan(game, "ussr"), "oil-used")).as("the saved oil").isEqualTo(2);

    pin(game, "ussr", Pin.of(Pin.DEFAULT, Pin.SAVE), "baku-saved-oil-1", "baku-saved-oil-2");
    pin(
        skipToTurn(game, 3),
        "ussr",
        Pin.of(Pin.DEFAULT, Pin.SAVE),
        "baku-saved-oil-3",
        "baku-saved-oil-4");

    assertThat(at(skipToTurn(game, 4), Stock.OIL, "Baku")).isEqualTo(4);
    assertThat(at(game, Stock.OIL, "Moscow")).isEqualTo(2);
  }

  @Test
  void aNeutralSavesOneOilInATurn() {
    TestGame game =
        setUp(
                TestEmpire.war()
                    .powers("ussr", "japan")
                    .set("wars", List.of())
                    .set("units", List.of()))
            .rule(RULE)
            .start();

    pin(game, "ussr", Pin.of(Pin.OVERRIDE, Pin.SAVE), "baku-oil-1", "baku-oil-2");

    assertThat(statistic(plan(game, "ussr"), "saved-oil")).isEqualTo(1);
  }

  @Test
  void savingsCanBeBombedAndCaptured() {
    TestGame game = start();
    int essen = Board.of(game.state()).map().locate("Essen");
    game.edit(play -> Stock.POINTS.add(play, essen, 3));
    assertThat(game.state().query(Bombing.TARGETS, Powers.of(game.state()).get(GERMANY), List.of()))
        .contains(new Bombing.Target(essen, Stock.POINTS.id, 3));

    game.edit(
        play ->
            play.emit(
                Event.of(Air.STRATEGIC_BOMBING, "A raid.")
                    .with("hex", "26,2")
                    .with("hits", Data.map(Stock.POINTS.id, 2))));
    game.edit(play -> Control.set(play, essen, Powers.of(play).get("ussr")));

    assertThat(statistic(plan(game, "ussr"), Stock.POINTS.id)).isEqualTo(1);
  }
}
