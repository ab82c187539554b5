package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Unit;
import org.salient.model.politics.Politics;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

/** The scripts that set up a country. */
class SetUpTest {
  private final Cabinet cabinet = Cabinet.with("{}");

  /** Germany, which holds some countries and has a corps in a place, attacks a country. */
  private TestGame attack(String country, String from, String... held) {
    TestWar war =
        Cabinet.war()
            .set("force-pools", true)
            .set("control", Data.map("germany", Data.map("conquered", List.of(held))))
            .set("wars", List.of(List.of("germany", "commonwealth")))
            .unit("g", "germany armour corps 9-6", from);
    TestGame game = cabinet.start(war);
    Cabinet.upTo(game, "germany", Politics.DECLARE).answer(Answer.one("war:" + country));
    return setUp(game, Politics.SET_UP_MINOR);
  }

  private TestGame setUp(TestGame game, String kind) {
    game.skipTo(kind);
    while (game.decision().kind().equals(kind)) {
      game.answer(game.suggestion("staff"));
    }
    assertThat(cabinet.reasons()).noneMatch(reason -> reason.contains("set aside"));
    return game;
  }

  private static long troopsNear(TestGame game, String place, int hexes) {
    Board board = Board.of(game.state());
    return board.onMap().stream()
        .filter(Unit::isLand)
        .filter(unit -> !unit.power().id().equals("germany"))
        .filter(unit -> board.map().distance(unit.hex(), board.map().locate(place)) <= hexes)
        .count();
  }

  @Test
  void anyMinorHoldsItsCapitalAndFacesTheAttacker() {
    TestGame fromNorth = attack("yugoslavia", "Graz");
    TestGame fromEast = attack("yugoslavia", "Sofia", "Bulgaria");

    assertThat(troopsNear(fromNorth, "Belgrade", 0)).isPositive();
    assertThat(troopsNear(fromNorth, "Graz", 3)).isGreaterThan(troopsNear(fromEast, "Graz", 3));
  }

  @Test
  void spainHoldsThePyreneesAgainstAnArmyInFrance() {
    TestGame game = attack("spain", "Bayonne", "France");

    assertThat(troopsNear(game, "Madrid", 0)).isPositive();
    assertThat(troopsNear(game, "Bayonne", 2)).isGreaterThan(1);
  }

  @Test
  void turkeyStandsWhereItIsThreatened() {
    TestGame fromThrace = attack("turkey", "Plovdiv", "Bulgaria");
    TestGame fromSyria = attack("turkey", "Aleppo", "Syria");

    assertThat(troopsNear(fromThrace, "Istanbul", 2))
        .isGreaterThan(troopsNear(fromSyria, "Istanbul", 2));
    assertThat(troopsNear(fromSyria, "Adana", 1)).isGreaterThan(troopsNear(fromThrace, "Adana", 1));
  }

  @Test
  void persiaGuardsTehranAndTheOil() {
    TestGame game = attack("persia", "Basra", "Iraq");

    assertThat(troopsNear(game, "Tehran", 0)).isPositive();
    assertThat(troopsNear(game, "Ahvaz", 1)).isPositive();
  }

  private static TestWar freeSetUp(String power) {
    return Cabinet.war()
        .set("control", null)
        .aligned("commonwealth", "Poland")
        .set("free-setup", Data.map("powers", power));
  }

  @Test
  void polandGivesUpItsFrontierOnlyToAStrongerEnemy() {
    for (int enemy : List.of(4, 12)) {
      TestWar war =
          freeSetUp("commonwealth")
              .unit("p", "commonwealth infantry army 4-3 country=poland", "Poznań")
              .unit("g", "germany armour corps " + enemy + "-6", "Breslau");

      TestGame game = setUp(cabinet.start(war), Decisions.SET_UP);

      assertThat(troopsNear(game, "Warsaw", 0)).isEqualTo(enemy > 8 ? 1 : 0);
    }
  }

  @Test
  void franceGarrisonsParis() {
    TestWar war = freeSetUp("france").unit("f", "france infantry corps 4-3", "Bordeaux");

    assertThat(troopsNear(setUp(cabinet.start(war), Decisions.SET_UP), "Paris", 0)).isOne();
  }
}
