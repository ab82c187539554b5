package org.salient.fortifications.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Decisions;
import org.salient.model.Display;
import org.salient.model.Location;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Production;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestEmpire;
import org.salient.wartest.TestSea;

class FortificationsTest {
  private static final String ID = Fortifications.ID;
  private static final String BERLIN = "24,2";

  /** Germany is about to build, with Soviet armies of this strength to the east of Berlin. */
  private static TestGame start(int strength) {
    TestGame game =
        TestEmpire.war()
            .powers("germany", "ussr")
            .set("modules", Data.map("economy", Data.map("multiples", Data.map("germany", 4))))
            .unit("guard", "germany infantry corps 4-3", "Berlin")
            .unit("red", "ussr infantry army " + strength + "-3", "28,2")
            .unit("more", "ussr infantry army " + strength + "-3", "28,2")
            .rule(ID)
            .start();
    return TestEmpire.skipTo(game, "germany", Economy.BUILD);
  }

  private static TestGame build() {
    return start(8).pick("project:fort").pick(BERLIN).answer(Answer.list(List.of("N", "NE", "SE")));
  }

  private static int attack(TestGame game, String side) {
    Board board = Board.of(game.state());
    int berlin = board.map().locate(BERLIN);
    int direction = List.of("N", "NE", "SE", "S", "SW", "NW").indexOf(side);
    Unit red = board.unit("red");
    return LandCombat.of(game.state())
        .odds(Attack.on(berlin, List.of(red)).from(red, board.map().neighbour(berlin, direction)))
        .attack();
  }

  private static List<String> advised(TestGame game) {
    return game.state().query(Economy.ADVISED, Powers.of(game.state()).get("germany"), List.of());
  }

  @Test
  void onceFinishedItHalvesAttacksAcrossItsSides() {
    TestGame game =
        start(8)
            .pick("project:fort")
            .pick(BERLIN)
            .reload()
            .answer(Answer.list(List.of("N", "NE", "SE")));
    assertThat(attack(game, "NE")).isEqualTo(8);

    TestEmpire.skipToTurn(game, 2).reload();
    assertThat(attack(game, "NE")).isEqualTo(4);
    assertThat(attack(game, "SW")).isEqualTo(8);
    assertThat(
            Display.HEX_NOTES
                .of(game.state(), Board.of(game.state()).map().locate(BERLIN))
                .toString())
        .contains("Fort: faces N, NE and SE");
  }

  @Test
  void itIsRememberedWhileTheRuleIsOff() {
    TestGame game = TestEmpire.skipToTurn(build(), 2);
    game.switchOff(ID).skipUntil(() -> !game.isOn(ID));
    assertThat(attack(game, "NE")).isEqualTo(8);

    game.switchOn(ID).skipUntil(() -> game.isOn(ID));
    assertThat(attack(game, "NE")).isEqualTo(4);
  }

  @Test
  void theEnemyRazesIt() {
    TestGame game = TestEmpire.skipToTurn(build(), 2).skipTo(Decisions.ACTION);
    game.edit(
        play ->
            Control.take(play, Board.of(play).map().locate(BERLIN), Powers.of(play).get("ussr")));

    assertThat(game.events(Fortifications.RAZED)).hasSize(1);
    assertThat(Fort.all(game.state())).isEmpty();
  }

  @Test
  void aFortOnTheCoastHalvesInvadersToo() {
    TestGame game =
        TestSea.war()
            .unit("ship", "japan transport 0-4 box=3", "East")
            .unit("marines", "japan marine corps 6-3", "Tokyo")
            .unit("guard", "usa infantry corps 4-3", "Midway")
            .setUp()
            .install("naval")
            .rule(ID)
            .start();
    int midway = Board.of(game.state()).map().locate("Midway");
    game.edit(
        play -> {
          Board board = Board.of(play);
          Units.move(play, board.unit("marines"), Location.aboard(board.unit("ship")));
          new Fort(midway, board.powers().get("usa"), List.of(Fort.COAST), 1).save(play);
        });

    Attack landing = Attack.on(midway, List.of(Board.of(game.state()).unit("marines")));
    assertThat(LandCombat.of(game.state()).odds(landing).attack()).isEqualTo(3);
  }

  @Test
  void aisFortifyAThreatenedCityTowardsTheEnemy() {
    assertThat(advised(start(3))).isEmpty();

    TestGame game = start(8);
    Production production = Production.of(game.state());
    assertThat(production.advised(game.decision(), 0.1)).isEmpty();
    game.pick(production.advised(game.decision(), 1).orElseThrow().id());
    assertThat(game.advice()).contains(Answer.one(BERLIN));
    game.pick(BERLIN);
    assertThat(game.advice().orElseThrow().options()).contains("NE", "SE");
    assertThat(advised(game.answer(game.advice().orElseThrow()))).isEmpty();
  }
}
