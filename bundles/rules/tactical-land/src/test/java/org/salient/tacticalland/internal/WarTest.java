package org.salient.tacticalland.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.Distribution;
import org.salient.api.Event;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.tactics.Battle;
import org.salient.tactics.Run;
import org.salient.tactics.Umpire;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

class WarTest {
  private static final String ID = "tactical-land";

  private static TestSetup border() {
    return TestWar.on(TestWar.plain().city("Posen", "3,2").build())
        .unit("a", "germany infantry corps 9-4", "5,2")
        .unit("b", "germany armour corps 9-6", "5,2")
        .unit("s", "ussr infantry corps 5-3", "6,2")
        .setUp(new LandModule(), new TacticalLand());
  }

  private static TestGame attack(TestSetup setup) {
    return setup.start().skipTo(Land.ATTACK).assign("6,2", "a", "b").skipTo(Land.TABLE);
  }

  private static boolean isEstimate(TestGame game) {
    LandCombat combat = LandCombat.of(game.state());
    return combat.odds(combat.current().orElseThrow()).results().isEstimate();
  }

  @Test
  void aBattleTakesThePlaceOfTheRollAndItsLossesAreReal() {
    TestGame game = attack(border().rule(ID));
    assertThat(isEstimate(game)).isTrue();
    game.pick(CombatTable.ASSAULT);
    assertThat(game.advice()).contains(Answer.one(Umpire.LEAVE));
    game.pick(Umpire.LEAVE).pick(Umpire.LEAVE).skipTo(Decisions.ACTION);

    Event report = game.events(TacticalLand.BATTLE).get(0);
    Run again = new Drill(Battle.of(report.get(Umpire.DETAIL))).run;
    again.finish();
    CombatResult result =
        Aftermath.of((LandBattle) again.simulation(), Drill.CONTENT, CombatTable.ASSAULT, 2, 1);
    assertThat(game.events(Land.COMBAT).get(0).get("result").asText()).isEqualTo(result.toString());
    assertThat(Board.of(game.state()).onMap())
        .hasSize(3 - result.attackerLosses() - result.defenderLosses());
    assertThat(report.details().toString()).hasSizeLessThan(600);
    game.reload().verify();
  }

  @Test
  void aCommanderHaltsTheBattleGivesOrdersAndCanSaveInTheMiddle() {
    TestGame game = attack(border().rule(ID)).pick(CombatTable.ASSAULT);
    game.pick(Umpire.TAKE).pick(Umpire.LEAVE).done();
    assertThat(game.decision().details().get("tick").asInt()).isEqualTo(6);
    assertThat(game.refusal(Answer.assign(List.of("d1"), "hold-fire"))).isPresent();
    assertThat(game.refusal(Answer.assign(List.of("a1"), "charge d99"))).isPresent();

    String[] all = game.decision().form().options().stream().map(Option::id).toArray(String[]::new);
    game.assign("move-to 1500,0", all).reload().assign(Umpire.LEAVE, "a1");

    Event report = game.events(TacticalLand.BATTLE).get(0);
    assertThat(report.get(Umpire.DETAIL).get("journal").asList())
        .contains(Data.map("tick", 6, "unit", "a1", "order", "move-to 1500,0"));
    assertThat(report.text()).contains("The defence still holds");
    game.reload().verify();
  }

  @Test
  void theSettingsChooseTheCombatsAndWhoIsAsked() {
    TestGame small = attack(border().rule(ID, Data.map("combats", "large")));
    assertThat(isEstimate(small)).isFalse();
    assertThat(small.pick(CombatTable.BLITZ).events(Land.COMBAT)).hasSize(1);
    assertThat(small.events(TacticalLand.BATTLE)).isEmpty();

    TestGame unasked = attack(border().rule(ID, Data.map("command", "nobody")));
    assertThat(unasked.pick(CombatTable.BLITZ).events(TacticalLand.BATTLE)).hasSize(1);
  }

  @Test
  void meanLossesOverFiveHundredCombatsAreWithinAFifthOfTheTables() {
    LandCombat tables = LandCombat.of(border().start().state());
    Data file = Drill.document("battles/winter-city");
    List<String> terrains =
        List.of("clear", "clear", "clear", "forest", "clear", "mountain", "clear");
    double[] fought = new double[2];
    double[] expected = new double[2];
    for (int i = 0; i < 500; i++) {
      int odds = 2 + i % 5 + i % 3;
      int defenders = i % 11 < 3 ? 2 : 1;
      String table = i % 2 == 0 ? CombatTable.ASSAULT : CombatTable.BLITZ;
      Data combat =
          Data.map(
              "odds", odds, "tactics", table, "terrain", terrains.get(i % 7), "city", i % 13 < 3);
      List<Data> counters = Collections.nCopies(defenders, Data.list("Corps", "infantry", 4));
      Data battle =
          file.with("title", "Combat " + i)
              .with("combat", combat)
              .with("defender", Data.map("counters", counters));
      Run run = new Drill(Battle.of(battle).withSeed(i)).run;
      run.finish();
      CombatResult result =
          Aftermath.of((LandBattle) run.simulation(), Drill.CONTENT, table, 4, defenders);
      Distribution<CombatResult> chances = tables.chances(odds, 1, table, 0, 0, 4, defenders);
      fought[0] += result.attackerLosses();
      fought[1] += result.defenderLosses();
      expected[0] += chances.expected(CombatResult::attackerLosses);
      expected[1] += chances.expected(CombatResult::defenderLosses);
    }
    assertThat(fought[0] / expected[0]).isBetween(0.8, 1.2);
    assertThat(fought[1] / expected[1]).isBetween(0.8, 1.2);
  }
}
