package org.salient.convoysinflames.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.testkit.TestGame.HIGHEST;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Preview;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class EscortTest {
  private static TestWar convoy(String boat, String escort) {
    return Patrol.war()
        .unit("sub", "japan " + boat + " 3-5 box=3", "East")
        .unit("cp", "usa convoy 0-3 box=0 count=2", "East")
        .unit("escort", "usa " + escort + " box=0", "East");
  }

  private static List<String> salvoes(TestGame game) {
    return game.events(Naval.SALVO).stream()
        .map(it -> it.get("fire").asText() + " " + it.get("factors").asInt())
        .toList();
  }

  /** A submarine round in which the escorts' first draw is given, and every hit tells. */
  private static TestGame fight(TestGame started, int escortsDraw) {
    started.dice("naval-fire", escortsDraw, 1, HIGHEST).dice("naval-defence", 1);
    return Patrol.fightOn(Patrol.attack(started, 1).answer(Answer.one(SeaBattle.SUBMARINE)));
  }

  @ParameterizedTest
  @CsvSource({
    "submarine, escort 1-4 asw=4 pre-fire=3, asw 3;submarine 3;asw 4",
    "submarine, escort-carrier 0-3 asw=4 pre-fire=3, asw 3;submarine 3;asw 4",
    "submarine, sub-hunter asw=4 pre-fire=3 range=20, asw 3;submarine 3;asw 4",
    "submarine, cruiser 3-5, submarine 3;asw 2",
    "submarine, battleship 8-4, submarine 3",
    "schnorkel, escort 1-4 asw=4 pre-fire=3, asw 2;submarine 3;asw 3",
    "walther, escort 1-4 asw=4 pre-fire=3, asw 1;submarine 3;asw 2"
  })
  void whoFiresWhatAndWhen(String boat, String escort, String expected) {
    TestGame game = fight(Patrol.start(convoy(boat, escort)), HIGHEST);
    assertThat(salvoes(game)).containsExactly(expected.split(";", -1));
    assertThat(game.events(Escorts.STEP)).hasSize(escort.contains("pre-fire") ? 1 : 0);
  }

  @Test
  void aBoatThatPreFireHitsDoesNotAttack() {
    TestGame game = fight(Patrol.start(convoy("submarine", "escort 1-4 asw=4 pre-fire=3")), 1);
    assertThat(salvoes(game)).containsExactly("asw 3");
    assertThat(Patrol.unit(game, "sub").location()).isEqualTo(Ships.REPAIR_POOL);
  }

  @ParameterizedTest
  @CsvSource({"false, submarine 3;asw 2", "true, submarine 3"})
  void battleshipsAndConvoysFireOnlyWithoutTheRule(boolean on, String expected) {
    TestWar war =
        convoy("submarine", "battleship 8-4")
            .set("start", "1942-05")
            .set("modules", FlotillaTest.NO_COUNTERS);
    TestGame game = fight(on ? Patrol.start(war) : Patrol.setUp(war).start(), 1);
    assertThat(salvoes(game)).containsExactly(expected.split(";", -1));
    assertThat(game.events(Escorts.STEP)).isEmpty();
  }

  @Test
  void theOddsShowThePreFire() {
    TestGame game =
        Patrol.attack(Patrol.start(convoy("submarine", "escort 1-4 asw=4 pre-fire=3")), 1);
    Preview odds =
        game.decision().preview(game.state(), Answer.one(SeaBattle.SUBMARINE)).orElseThrow();
    assertThat(odds.data().get("odds").get(0).get("title").asText()).isEqualTo("American pre-fire");
  }

  @ParameterizedTest
  @CsvSource({"escort 1-4, 0", "escort-carrier 0-3, 0", "cruiser 3-5, -1"})
  void escortsStayOutWithTheConvoys(String escort, int box) {
    TestGame game = Patrol.toTurn(Patrol.start(convoy("submarine", escort)), 2);
    assertThat(Patrol.unit(game, "escort").location().box()).isEqualTo(box);
  }

  @ParameterizedTest
  @CsvSource({"auxiliary-cruiser, 1, true", "cruiser, 3, false"})
  void aRaiderIsHardToFindAndUsesNeutralPorts(String type, int searchNumber, boolean docks) {
    TestGame game = Patrol.start(Patrol.war().unit("ship", "japan " + type + " 2-5 box=2", "Gulf"));
    State state = game.state();
    assertThat(NavalCombat.of(state).searchNumber(Patrol.area(game, "gulf"), "allies", 3))
        .isEqualTo(searchNumber);
    assertThat(Navigation.of(state).objection(Answer.assign(List.of("ship"), "21,3")).isEmpty())
        .isEqualTo(docks);
  }
}
