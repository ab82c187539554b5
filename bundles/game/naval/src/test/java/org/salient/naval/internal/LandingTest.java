package org.salient.naval.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.naval.internal.Position.TRANSPORT;
import static org.salient.testkit.TestGame.HIGHEST;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Power;
import org.salient.model.land.Attack;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.naval.Naval;
import org.salient.model.naval.Sealift;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

class LandingTest {
  private static TestWar harbour() {
    return TestSea.war()
        .unit("trs", "japan" + TRANSPORT, "Tokyo")
        .unit("amph", "japan amphibious 0-4", "Tokyo")
        .unit("inf", "japan infantry corps 6-3", "Tokyo")
        .unit("arm", "japan armour corps 6-5", "Tokyo")
        .unit("div", "japan marine division 2-3", "Tokyo")
        .unit("inland", "japan infantry corps 4-3", "3,0");
  }

  private static TestWar offMidway(String ship, int box, String troops) {
    return TestSea.war()
        .unit("ship", "japan " + ship + " 0-4 box=" + box, "East")
        .unit("troops", "japan " + troops + " corps 8-3", "aboard ship");
  }

  private static Odds odds(Position sea) {
    LandCombat combat = LandCombat.of(sea.game.state());
    return combat.odds(
        Attack.on(Board.of(sea.game.state()).map().locate("Midway"), List.of(sea.unit("troops"))));
  }

  @ParameterizedTest
  @CsvSource({
    "trs arm, allowed",
    "amph inf, allowed",
    "amph arm, cannot carry",
    "trs inf div, cannot carry",
    "trs amph inf arm, allowed",
    "trs inland, not in the ships' port",
    "inf, Choose a ship"
  })
  void whatShipsCanLift(String units, String verdict) {
    assertThat(Position.of(harbour(), "naval").refusal(units, "middle:1")).contains(verdict);
  }

  @Test
  void cargoLandsSpentInAPort() {
    Position sea = Position.of(harbour(), "naval").give(Naval.MOVE, "trs arm", "8,3");
    assertThat(sea.where("arm")).isEqualTo("Truk");
    assertThat(sea.unit("arm").isSpent()).isTrue();
  }

  @Test
  void onlyInfantryIsUnloadedOnAnOpenCoast() {
    Position sea =
        Position.of(harbour(), "combined").give(Naval.MOVE, "trs amph inf arm", "middle:1");
    sea.game.skipTo(Naval.UNLOAD);
    assertThat(sea.targets("inf")).containsExactly("8,3", "9,3");
    assertThat(sea.refusal("arm", "9,3")).contains("open port");
    sea.give(Naval.UNLOAD, "inf", "9,3");
    assertThat(List.of(sea.unit("inf").isSpent(), sea.unit("amph").isSpent()))
        .containsExactly(false, true);
  }

  @Test
  void aShipTakesUnitsOffACoast() {
    Position sea = Position.of(harbour(), "naval").give(Naval.MOVE, "trs", "west:2");
    assertThat(sea.give(Naval.EMBARK, "inland", "trs").where("inland")).isEqualTo("aboard:trs");
  }

  @ParameterizedTest
  @CsvSource({
    "transport, 3, infantry, 4, 1",
    "transport, 2, infantry, 4, 2",
    "transport, 1, infantry, 4, 3",
    "amphibious, 1, infantry, 4, 2",
    "transport, 3, marine, 8, 1"
  })
  void invasionStrengths(String ship, int box, String troops, int attack, int defence) {
    Odds odds =
        odds(
            Position.of(
                offMidway(ship, box, troops).unit("cp", "usa convoy 0-3 box=0", "East"), "naval"));
    assertThat(List.of(odds.attack(), odds.defence())).containsExactly(attack, defence);
  }

  @ParameterizedTest
  @CsvSource({
    "1, infantry, rain, 14:3, allowed",
    "0, infantry, fine, 14:3, box 1 or higher",
    "2, armour, fine, 14:3, only infantry",
    "2, infantry, storm, 14:3, invade in storm",
    "2, infantry, fine, 21:0, no beach"
  })
  void whoMayInvade(int box, String troops, String weather, String hex, String verdict) {
    Position sea =
        Position.of(offMidway("transport", box, troops).set("weather", weather), "naval");
    State state = sea.game.state();
    int beach = Board.of(state).map().locate(hex.replace(':', ','));
    assertThat(
            Sealift.of(state)
                .invasionObjection(List.of(sea.unit("troops")), beach)
                .orElse("allowed"))
        .contains(verdict);
  }

  @Test
  void aWonInvasionTakesTheHex() {
    Position sea =
        Position.of(offMidway("transport", 3, "marine"), "land").dice("land-combat", HIGHEST);
    sea.give(Naval.INVADE, "troops", "14,3").game.skipTo(Decisions.ACTION);
    assertThat(sea.where("troops")).isEqualTo("Midway");
    assertThat(Board.of(sea.game.state()).controller(sea.unit("troops").hex()).map(Power::id))
        .contains("japan");
    assertThat(sea.game.events(Naval.INVASION).get(0).get("headline").asBoolean()).isTrue();
  }

  @Test
  void invadersThatFailAreLost() {
    TestWar war =
        offMidway("transport", 1, "infantry")
            .unit("second", "japan" + TRANSPORT + " box=1", "East")
            .unit("more", "japan infantry corps 8-3", "aboard second")
            .unit("guard", "usa infantry corps 2-3", "Midway");
    Position sea = Position.of(war, "land").dice("land-combat", 3);
    sea.give(Naval.INVADE, "troops more", "14,3").game.skipTo(Decisions.ACTION);
    assertThat(List.of(sea.where("troops"), sea.where("more"))).containsOnly("pool:force");
    assertThat(sea.texts("beachhead"))
        .containsExactly("The invasion of Midway is thrown back into the sea.");
  }

  @ParameterizedTest
  @CsvSource({"4, 3, fine, 7", "1, 3, fine, 5", "3, 3, rain, 5", "4, 9, fine, 8"})
  void gunsAtMostDoubleTheAttack(int box, int bombard, String weather, int attack) {
    TestWar war =
        offMidway("transport", 3, "infantry")
            .unit("bb", "japan battleship 8-5 bombard=" + bombard + " box=" + box, "East")
            .set("weather", weather);
    Position sea =
        Position.of(war, "land")
            .give(Naval.INVADE, "troops", "14,3")
            .give(Naval.BOMBARD, "bb", "14,3");
    sea.game.skipTo(Decisions.ACTION);
    assertThat(sea.game.events(Land.COMBAT).get(0).get("attack").asInt()).isEqualTo(attack);
    assertThat(sea.unit("bb").isSpent()).isTrue();
  }

  @Test
  void aTransportReadiesAUnitAshore() {
    TestWar war = harbour().unit("tender", "japan" + TRANSPORT + " box=1", "West").spent("inland");
    Position sea = Position.of(war, "land").give(Naval.REORGANISE, "inland", "tender");
    assertThat(List.of(sea.unit("inland").isSpent(), sea.unit("tender").isSpent()))
        .containsExactly(false, true);
  }
}
