package org.salient.offensivechits.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Display;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.economy.Economy;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.model.map.WorldMap;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestEmpire;
import org.salient.wartest.TestWar;

class OffensiveChitsTest {
  private static final String ID = OffensiveChits.ID;

  private static TestGame start(String action, int enemy) {
    return TestWar.onPlain()
        .unit("hq", "germany infantry-hq army 3-3 reorganisation=2", "4,2")
        .unit("a", "germany armour corps 14-6", "5,2")
        .unit("b", "germany armour corps 14-6", "5,2")
        .unit("stuka", "germany bomber tactical=3 range=4", "3,2")
        .unit("far", "germany bomber tactical=3 range=4", "Berlin")
        .unit("enemy", "ussr infantry army " + enemy + "-3", "6,2")
        .setUp()
        .install("air")
        .rule(ID)
        .start()
        .skipTo(Decisions.ACTION)
        .pick(action)
        .skipTo(OffensiveChits.OFFENSIVE);
  }

  private static Unit unit(TestGame game, String id) {
    return Board.of(game.state()).unit(id);
  }

  private static int attack(TestGame game, String from, String hex) {
    WorldMap map = Board.of(game.state()).map();
    Unit unit = unit(game, "a");
    return LandCombat.of(game.state())
        .odds(Attack.on(map.locate(hex), List.of(unit)).from(unit, map.locate(from)))
        .attack();
  }

  private static Chits chits(TestGame game) {
    return new Chits(game.state(), Powers.of(game.state()).get("germany"));
  }

  @Test
  void onLandItDoublesAttacksNearTheHqForOneImpulse() {
    TestGame game = start(Impulse.LAND, 4).pick("hq").reload();
    assertThat(attack(game, "5,2", "6,2")).isEqualTo(28);
    assertThat(attack(game, "6,1", "7,1")).isEqualTo(14);
    assertThat(chits(game).ready()).isZero();

    game.skipUntil(() -> Impulse.of(game.state()).number() == 2);
    assertThat(attack(game, "5,2", "6,2")).isEqualTo(14);
    assertThat(unit(game, "hq").isSpent()).isTrue();
  }

  @Test
  void inTheAirItDoublesTheBombersNearTheHq() {
    TestGame game = start(Impulse.AIR, 4).pick("hq");

    assertThat(Aviation.of(game.state()).rating(unit(game, "stuka"), Air.TACTICAL)).isEqualTo(6);
    assertThat(Aviation.of(game.state()).rating(unit(game, "far"), Air.TACTICAL)).isEqualTo(3);
    assertThat(attack(game, "5,2", "6,2")).isEqualTo(14);
  }

  @Test
  void inACombinedActionItLiftsTheLimits() {
    TestGame game = start(Impulse.COMBINED, 4).pick("hq");
    Power germany = unit(game, "hq").power();

    assertThat(Impulse.of(game.state()).left(germany, Impulse.LAND_MOVES))
        .isEqualTo(Impulse.UNLIMITED);
    assertThat(Impulse.of(game.state()).left(germany, Impulse.RAIL_MOVES)).isLessThan(4);
  }

  @Test
  void switchingTheRuleOffAndOnGivesNoNewChit() {
    TestGame game = start(Impulse.LAND, 4).pick("hq");
    game.switchOff(ID).skipUntil(() -> !game.isOn(ID));
    game.switchOn(ID).skipUntil(() -> game.isOn(ID)).verify();

    assertThat(chits(game).ready()).isZero();
  }

  @Test
  void aChitIsBoughtWithNoSiteAndComesNextTurn() {
    TestGame game =
        TestEmpire.war()
            .powers("germany", "ussr")
            .set("modules", Data.map("economy", Data.map("multiples", Data.map("germany", 10))))
            .setUp()
            .install("economy")
            .rule(ID)
            .start();
    TestEmpire.skipTo(game, "germany", Economy.BUILD).pick("project:" + OffensiveChits.PROJECT);
    assertThat(Display.FIGURES.of(game.state(), chits(game).power()).toString())
        .contains("Offensive chits: 1 (1 on the way)");

    assertThat(chits(TestEmpire.skipToTurn(game, 2)).ready()).isEqualTo(2);
  }

  @Test
  void aisKeepTheChitUnlessItTipsABigAttack() {
    assertThat(start(Impulse.LAND, 4).advice()).contains(Answer.one(OffensiveChits.KEEP));
    assertThat(start(Impulse.LAND, 14).advice()).contains(Answer.one("hq"));
  }
}
