package org.salient.convoysinflames.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Refusal;
import org.salient.model.Board;
import org.salient.model.air.Bombing;
import org.salient.model.land.Supply;
import org.salient.model.naval.Convoys;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Navigation;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

/** The Schnorkel's and the Walther's effect on enemy fire is in {@link EscortTest}. */
class SpecialSubmarineTest {
  @Test
  void aMilchcowMayOnlyBeInBoxZero() {
    TestGame game =
        Patrol.start(Patrol.war().unit("cow", "japan milchcow 0-4", "Tokyo"))
            .answer(Answer.one("naval"));
    assertThat(game.refusal(Answer.assign(List.of("cow"), "west:1")).map(Refusal::reason))
        .contains("A Milchcow may only be in box 0.");
    assertThat(game.refusal(Answer.assign(List.of("cow"), "west:0"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"East, 3", "Middle, 2"})
  void aMilchcowKeepsTheBoatsOfItsAreaInTheirBoxes(String area, int box) {
    TestWar war =
        Patrol.war()
            .unit("cow", "japan milchcow 0-4 box=0", area)
            .unit("sub", "japan submarine 3-5 box=3", "East");
    TestGame game = Patrol.toTurn(Patrol.start(war), 2);
    assertThat(Patrol.unit(game, "sub").location().box()).isEqualTo(box);
    assertThat(Patrol.unit(game, "cow").location().box()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"supply-submarine, true", "submarine, false"})
  void aSupplySubmarineRunsABlockadeButCarriesNoFreight(String type, boolean supplied) {
    TestWar war =
        Patrol.war()
            .unit("garrison", "japan infantry corps 3-2", "Truk")
            .unit("blockade", "usa cruiser 3-5 box=3", "Middle")
            .unit("sub", "japan " + type + " 0-4 box=1", "Middle");
    TestGame game = Patrol.start(war);
    State state = game.state();
    assertThat(Supply.of(state).isSupplied(Patrol.unit(game, "garrison"))).isEqualTo(supplied);
    assertThat(state.query(Navigation.SUPPLY_LINK, Patrol.unit(game, "sub"), false))
        .isEqualTo(supplied);
    assertThat(Convoys.of(state).in(Patrol.area(game, "middle"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"walther, true", "schnorkel, false"})
  void aWaltherBreaksOffForTwoSurprisePoints(String type, boolean canAvoid) {
    TestWar war =
        Patrol.war()
            .unit("sub", "japan " + type + " 3-5 box=3", "East")
            .unit("cp", "usa convoy 0-3 box=0", "East");
    TestGame game = Patrol.attack(Patrol.start(war), 2);
    assertThat(game.decision().kind()).isEqualTo(Naval.SURPRISE);
    assertThat(game.refusal(Answer.one("avoid")).isEmpty()).isEqualTo(canAvoid);
  }

  @ParameterizedTest
  @CsvSource({"flying-submarine, fine, 3", "submarine, fine, 2", "flying-submarine, rain, 1"})
  void aFlyingSubmarineScoutsInFineWeather(String type, String weather, int searchNumber) {
    TestWar war =
        Patrol.war().unit("sub", "japan " + type + " 2-5 box=2", "East").set("weather", weather);
    TestGame game = Patrol.start(war);
    assertThat(NavalCombat.of(game.state()).searchNumber(Patrol.area(game, "east"), "axis", 2))
        .isEqualTo(searchNumber);
  }

  @ParameterizedTest
  @CsvSource({"5, 0", "6, 1", "10, 2"})
  void aMissileSubmarineBombsFactoriesOnItsCoast(int roll, int points) {
    TestGame game =
        Patrol.start(Patrol.war().unit("sub", "japan missile-submarine 1-5 box=1", "East"));
    game.answer(Answer.one("land")).skipTo(Missiles.STRIKE).dice(Missiles.STRIKE, roll);
    assertThat(game.advice()).contains(Answer.assign(List.of("sub"), "14,0"));
    game.answer(game.advice().orElseThrow());
    int frisco = Board.of(game.state()).map().locate("Frisco");
    assertThat(Bombing.of(game.state()).lost(frisco, Bombing.FACTORIES)).isEqualTo(points);
    assertThat(Patrol.unit(game, "sub").isSpent()).isTrue();
  }
}
