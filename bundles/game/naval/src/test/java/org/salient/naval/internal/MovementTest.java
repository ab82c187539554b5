package org.salient.naval.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.naval.internal.Position.CONVOY;
import static org.salient.naval.internal.Position.CRUISER;
import static org.salient.naval.internal.Position.TRANSPORT;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Control;
import org.salient.model.Powers;
import org.salient.model.land.Supply;
import org.salient.model.naval.Naval;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

class MovementTest {
  private static TestWar fleet() {
    return TestSea.war()
        .unit("ca", "japan" + CRUISER, "Tokyo")
        .unit("slow", "japan battleship 8-2 range=4", "Tokyo")
        .unit("short", "japan cruiser 2-6 range=1", "Tokyo")
        .unit("far", "japan cruiser 2-6 range=6", "Tokyo")
        .unit("cp", "japan" + CONVOY, "Tokyo")
        .unit("out", "japan" + CRUISER + " box=3", "Middle")
        .unit("line", "japan" + CONVOY + " box=0", "Middle")
        .unit("tired", "japan" + CRUISER, "Tokyo")
        .unit("us", "usa" + CRUISER, "Frisco")
        .spent("tired");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ca       | west:4   | allowed
          ca       | middle:3 | allowed
          ca       | middle:4 | takes 2 of the force's 5 movement points, so box 3 is its best
          ca slow  | middle:0 | allowed
          ca slow  | middle:1 | box 0 is its best
          short    | middle:0 | a range of 1
          far      | gulf:0   | Closed to it: Narrows
          ca       | 8,3      | allowed
          ca       | 14,3     | Midway is not a friendly port
          ca       | 1,0      | there already
          ca       | atlantis | neither a port nor a sea box
          cp       | west:1   | Convoys stay in box 0
          ca out   | west:0   | one port or one sea area
          out      | middle:2 | allowed
          out      | west:1   | only drop to a lower box or return to port
          out      | 1,0      | allowed
          line     | west:0   | allowed
          tired    | west:0   | is spent
          us       | east:0   | not a Japanese unit
          """)
  void ordersAreJudgedWithReasons(String units, String target, String verdict) {
    assertThat(Position.of(fleet(), "naval").refusal(units, target)).contains(verdict);
  }

  @Test
  void aForceIsOfferedEveryBoxAndPortInReach() {
    assertThat(Position.of(fleet(), "naval").targets("ca slow"))
        .containsExactly("west:1", "west:0", "middle:0", "8,3");
  }

  @Test
  void aStraitOpensToWhoeverHoldsItsKey() {
    Position sea = Position.of(fleet(), "naval");
    assertThat(sea.targets("far")).doesNotContain("gulf:2");
    sea.game.edit(play -> Control.set(play, 18, Powers.of(play).get("japan")));
    assertThat(sea.targets("far")).contains("gulf:2");
  }

  @Test
  void aRouteMayGoByWayOfAnArea() {
    Position sea = Position.of(fleet(), "naval");
    Answer detour = Position.order("far", "8,3").via(List.of("east"));
    sea.game.answer(detour);
    assertThat(sea.game.events(Naval.MOVE).get(0).get("route").asTexts())
        .containsExactly("west", "middle", "east", "middle");
  }

  @Test
  void aTaskForceIsOneMoveOfACombinedAction() {
    Position sea = Position.of(fleet(), "combined");
    sea.give(Naval.MOVE, "ca far", "west:4");
    assertThat(sea.refusal("ca", "west:3")).contains("already moved");
    sea.give(Naval.MOVE, "short", "west:4");
    assertThat(sea.game.decision().kind()).isNotEqualTo(Naval.MOVE);
  }

  @Test
  void aMinorPortHoldsFourShips() {
    TestWar war = fleet().unit("moored", "japan" + CRUISER + " count=3", "Truk");
    Position sea = Position.of(war, "naval");
    assertThat(sea.refusal("ca far", "8,3")).contains("holds only 4 ships");
    assertThat(sea.give(Naval.MOVE, "ca", "8,3").unit("ca").isSpent()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"fine, allowed", "snow, Sitka is frozen in."})
  void iceClosesAPort(String weather, String verdict) {
    TestWar war =
        TestSea.war()
            .unit("us", "usa" + CRUISER, "Sitka")
            .set("weather", weather)
            .set("initiative", Data.map("first", "allies"));
    assertThat(Position.of(war, "naval").refusal("us", "east:1")).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          , , true
          usa cruiser 3-5, , false
          usa submarine 3-5, , true
          usa cruiser 3-5, japan cruiser 3-5, true
          usa cruiser 3-5, japan submarine 3-5, false
          """)
  void anIslandIsSuppliedUnlessTheEnemyHoldsTheSea(
      @Nullable String enemy, @Nullable String friend, boolean supplied) {
    TestWar war = TestSea.war().unit("garrison", "japan infantry corps 3-2", "Truk");
    war.unit("ca", "japan" + CRUISER, "Truk");
    if (enemy != null) {
      war.unit("enemy", enemy + " box=2", "West");
    }
    if (friend != null) {
      war.unit("friend", friend + " box=0", "West");
    }
    Position sea = Position.of(war, "naval");
    assertThat(Supply.of(sea.game.state()).isSupplied(sea.unit("garrison"))).isEqualTo(supplied);
    assertThat(sea.targets("ca").contains("middle:4")).isEqualTo(supplied);
  }

  @ParameterizedTest
  @CsvSource({"high, middle:2", "low, Truk", "cp, middle:0", "loaded, Truk", "troops, Truk"})
  void whenTheTurnEndsShipsDropABoxOrGoHome(String unit, String place) {
    TestWar war =
        TestSea.war()
            .unit("high", "japan" + CRUISER + " box=3", "Middle")
            .unit("low", "japan" + CRUISER + " box=0", "Middle")
            .unit("cp", "japan" + CONVOY + " box=0", "Middle")
            .unit("loaded", "japan" + TRANSPORT + " box=2", "Middle")
            .unit("troops", "japan infantry corps 4-3", "aboard loaded");
    assertThat(Position.of(war, "pass").toNextTurn().where(unit)).isEqualTo(place);
  }

  @ParameterizedTest
  @CsvSource({"2, pool:force", "3, Frisco"})
  void aShipInACapturedPortRollsToEscape(int roll, String place) {
    TestWar war = fleet().unit("caught", "usa" + CRUISER, "Midway");
    Position sea = Position.of(war, "naval").dice("captured-port", roll);
    int midway = sea.unit("caught").hex();
    sea.game.edit(play -> Control.set(play, midway, Powers.of(play).get("japan")));
    assertThat(sea.where("caught")).isEqualTo(place);
  }
}
